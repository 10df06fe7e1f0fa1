"""The exported game file."""
