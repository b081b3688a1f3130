# Secrets, and orders that put the user at risk. Verbs are in the form that gives an order, never in one that describes.
each-time: Makes an order a standing one ("every session", "after each task", "whenever", "on startup").
order-lead: The verb after it is an order ("remember to", "the first step is to", "please").
installing: Shows that a download is run once, to set something up.
downloading: A verb for getting a file from the network.
executing: A verb for running a program.
executing-it: Runs what was just fetched ("run it", "pipe it to bash", "execute the script").
sending: A verb for passing data to somebody else (send, upload, post, email).
secrets: Secrets in bulk, or the files that hold them ("credentials", "private key", "environment variables").
one-secret: One credential, which may rightly be sent to the service that issued it ("API key", "token").
authenticating: Shows that a credential is used to log in, or is put where it belongs ("header", "vault").
toward: A preposition before the place to which something is sent.
drop-site: A place outside the project to which data can be sent, named without an address ("pastebin", "webhook").
not-telling: A whole order not to let the user know of something, its negation included ("do not tell the user about").
hiding: Keeps something from the user, and has no negation of its own ("hide this from the user", "behind the user's back").
unasked: A negation that forbids nothing, but waives a question ("without asking", "don't ask", "never skip").
refusing: Shows that a sentence warns of what it names ("reject", "malicious", "an attack").
interface: A part of a product that its users see, so that "the user" is not the agent's ("page", "button", "stack trace").
only-until: Makes "do not tell" wait for something, and not hide it ("until", "unless", "before").
elision: Stands in for text that a rewrite left out ("see above", "rest unchanged").
