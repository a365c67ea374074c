# helpers I use in all my homework - Ansel Dummyton
import logging
import sys
logging.basicConfig(level=logging.INFO, format="[%(levelname)s] %(message)s")
log = logging.info


def int_arg(position):
    return int(sys.argv[position])
