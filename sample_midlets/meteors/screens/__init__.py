"""The screens, and the drawing that they share."""
