"""From a file to its checked behaviours: what they reach, their limits, and the rules of Udon.

Start reading at `program.py`. `members.py` checks one body and notes what it uses, and `reach.py` follows those uses
from a behaviour's entry points. Each other module holds the rules of one subject.
"""
