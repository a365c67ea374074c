"""
 ~ Golden Spiral Calculator ~
 Teodor Vanterpool | Oct 19
 Finds a Fibonacci term and shows how close it gets us to phi.
"""
import sys

PHI = (1 + 5 ** 0.5) / 2


def build_sequence(last):
    """List of terms from index 0 to index last."""
    terms = [0, 1]
    while len(terms) <= last:
        terms.append(terms[-1] + terms[-2])
    return terms


n = int(sys.argv[1])
terms = build_sequence(n)
print("+" + "-" * 38 + "+")
print("|" + "GOLDEN SPIRAL CALCULATOR".center(38) + "|")
print("+" + "-" * 38 + "+")
print(f"  Term #{n} ........ {terms[n]:,}")
if terms[n - 1] == 0:
    print("  Phi is about ... Infinity")
else:
    estimate = terms[n] / terms[n - 1]
    print(f"  Phi is about ... {estimate:.8f}")
    print(f"  (off by {abs(estimate - PHI) / PHI:.2%})")
