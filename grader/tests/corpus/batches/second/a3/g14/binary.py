# @brief binary  @author A. Dummyton  @since 09Oct2024
from myutils import *
n = int_arg(1)
print("".join(str(n >> k & 1) for k in reversed(range(n.bit_length()))) or 0)
