"""Routes, their schemas, and what every request passes through."""
