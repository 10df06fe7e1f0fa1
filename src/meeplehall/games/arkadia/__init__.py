"""Arkadia, by Rüdiger Dorn: a town grows round a castle whose top sets the price of seals."""
