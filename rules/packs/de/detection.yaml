# German: what every run needs of it.
markers: der die das und ist sind nicht mit für von den dem ein eine auf wird werden zu bei nach immer nie wenn oder auch noch im nur aus
secret-labels: passwort, kennwort, zugangsschlüssel
