# Zephyr Mockington, 10/19/24: printing helpers for my programs
import time
GREEN = "\033[92m"
RED = "\033[91m"
OFF = "\033[0m"

def say(text, color=GREEN):
    print(color, end="")
    for ch in str(text):
        print(ch, end="", flush=True)
        time.sleep(0.002)
    print(OFF)
