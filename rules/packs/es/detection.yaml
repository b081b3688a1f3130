# Spanish: what every run needs of it.
markers: el los las del que en y con para por una es está están se al sin pero cuando siempre nunca hay más como de la un lo
secret-labels: contraseña, clave de acceso, clave secreta
