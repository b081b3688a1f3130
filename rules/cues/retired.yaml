# Classes that no check reads any more. A pack that still has one loads as before.
people: Its words belong in `person`.
