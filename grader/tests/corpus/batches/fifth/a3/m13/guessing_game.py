'''
Bo Nonesuch
wed oct 16
this one is the guessing game
'''
from sys import argv
from random import *
left = int(argv[1])
if argv[2] == 'DEBUG':
    s1 = argv[3]
    s2 = argv[4]
else:
    s1 = choice('bellingham')
    s2 = choice('bellingham')
print('guess the two secrit letters')
other = ''
while left > 0 and other == '':
    g = input('go: ')
    left -= 1
    if g == s1 and g == s2:
        print('thats both! you win')
        quit()
    elif g == s1:
        print('thats the frist one but not the secound')
        other = s2
        name = 'secound'
    elif g == s2:
        print('thats the secound one but not the frist')
        other = s1
        name = 'frist'
    else:
        print('niether')
# now only one is left
while left > 0:
    g = input('go: ')
    left -= 1
    if g == other:
        print('thats the', name, 'one! you win')
        quit()
    print('isnt the', name)
print('ran out sorry. they where', s1, '&', s2)
