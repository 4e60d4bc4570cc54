"""Find a reader's file, tidy it, parse it, and tell which day it belongs to."""
