"""What a learner of Snails needs beside the rules: symmetries, opponents, and rated matches."""

from pounce.learning._match import MatchResult, Policy, match
from pounce.learning._opponent import Opponent
from pounce.learning._symmetry import Symmetry

__all__ = ["MatchResult", "Opponent", "Policy", "Symmetry", "match"]

# Pickles name a class by its module, and this is the name that lasts.
MatchResult.__module__ = Opponent.__module__ = Symmetry.__module__ = __name__
