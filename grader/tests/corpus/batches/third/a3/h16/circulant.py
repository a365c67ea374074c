# Heidi Erfunden, 11. Okt. 2024
# Prints a circulant timetable.
import sys
tracks, train = int(sys.argv[1]), int(sys.argv[2])
print(f"Fahrplan {tracks}x{tracks}, first train {train}")
if train not in range(tracks):
    print("Cancelled: the top-left number is out of range.")
else:
    for hour in range(tracks):
        trains = [(train + t - hour) % tracks for t in range(tracks)]
        print(f"{6 + hour:02}:00 |", *trains)
