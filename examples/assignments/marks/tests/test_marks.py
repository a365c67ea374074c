import unittest

from gradescope_utils.autograder_utils.decorators import visibility, weight
from marks import average, drop_lowest, letter

BOUNDARIES = {90: "A", 89.9: "B", 80: "B", 60: "D", 59.9: "F"}


class TestMarks(unittest.TestCase):
    @weight(2)
    def test_average(self) -> None:
        """The average of three scores"""
        self.assertAlmostEqual(average([70, 80, 96]), 82)

    @weight(1)
    def test_no_scores(self) -> None:
        """No scores are an error"""
        with self.assertRaises(ValueError):
            average([])

    @weight(2)
    def test_letter(self) -> None:
        """A score has its letter"""
        self.assertEqual(letter(85), "B")

    # Many solutions have > where they need >=.
    @weight(2)
    @visibility("after_published")
    def test_boundaries(self) -> None:
        for score, grade in BOUNDARIES.items():
            with self.subTest(score=score):
                self.assertEqual(letter(score), grade)

    @weight(3)
    def test_drop_lowest(self) -> None:
        """Only one of two lowest scores is dropped"""
        scores = [70, 50, 90, 50]
        self.assertCountEqual(drop_lowest(scores), [70, 90, 50])
