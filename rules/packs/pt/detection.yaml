# Portuguese: what every run needs of it.
markers: não com para uma um que em da dos das na nos ao é são está foi sem mas quando sempre nunca já pelo pela ou de os também
secret-labels: senha, palavra-passe, chave secreta, chave de acesso
