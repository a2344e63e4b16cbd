"""The templates and scripts of a Harbor task, installed as `ward_docker`."""
