"""The lab measures what a house rule does.

Its public interface is the commands `simulate` and `compare`, and `playmat_lab.pettingzoo.env`.
"""
