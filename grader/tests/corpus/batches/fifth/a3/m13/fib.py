'''
Bo Nonesuch
wed oct 16
this one finds fibinachi numbers
'''
from sys import argv
x = 0
y = 1
flip = True
for i in range(int(argv[1]) - 1):
    if flip == True:
        x = x + y
        flip = False
    else:
        y = x + y
        flip = True
if min(x, y) == 0:
    print('its', max(x, y), 'and goldin ratio is infinity')
else:
    print('its', max(x, y), 'and goldin ratio is', max(x, y) / min(x, y))
