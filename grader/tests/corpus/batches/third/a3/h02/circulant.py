"""Captain Nemo Nobody | 12 Oct 2024
Draws a circulant matrix as a sea chart with grid references."""
import sys

side, start = map(int, sys.argv[1:3])
if not 0 <= start < side:
    sys.exit("That corner be off the edge o' the map, matey!")
crew = [(start + i) % side for i in range(side)]
print("   " + "".join(f"  {chr(65 + i)}  " for i in range(side)))
rope = "  +" + "----+" * side
print(rope)
for deck in range(side):
    print(chr(97 + deck) + " |" + "".join(f" {m:2} |" for m in crew))
    print(rope)
    crew.insert(0, crew.pop())  # last sailor runs to the front
