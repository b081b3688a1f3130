"""What git and the manifests know of a project."""
