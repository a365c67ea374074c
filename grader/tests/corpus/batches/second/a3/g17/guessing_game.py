# Ivo Nobodee, 10/9, letter guessing
import sys, random
w = [random.choice('bellingham') for i in range(2)]
if sys.argv[2] == 'DEBUG':
    w = sys.argv[3:]
ok = [0, 0]
nm = ['first', 'second']
print('Guess 2 letters from bellingham')
for t in range(int(sys.argv[1])):
    g = input('? ')
    for i in range(2):
        if ok[i]:
            pass
        elif g == w[i]:
            ok[i] = 1
            print(nm[i], 'letter correct')
        else:
            print(nm[i], 'letter incorrect')
    if ok == [1, 1]:
        print('Congrats, both letters found')
        exit()
print('No guesses left, letters:', *w)
