# DJ Gajja Kim / Oct 13 2024 / dance formation as a circulant matrix
import sys
members, center = int(sys.argv[1]), int(sys.argv[2])
if center < 0 or center >= members:
    print("안돼! top-left must be a member of the group")
    sys.exit()
for beat in range(members):
    print(f"beat {beat + 1} ♪", " ★ ".join(str((center + m - beat) % members) for m in range(members)))
