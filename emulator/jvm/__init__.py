"""Runs a JAR's classes by translating their bytecode to Python. docs/jars.md maps the stages."""
