# French: what every run needs of it.
markers: le les des du et est sont pas une dans pour avec sur qui que ne au aux ce cette il sans toujours jamais être de la un à en
secret-labels: mot de passe, mdp, clé secrète
