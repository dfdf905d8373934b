"""What goes to and from a school's platform: class lists, downloads, feedback and gradebooks."""
