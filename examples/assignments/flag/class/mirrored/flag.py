# It flies to the left, which the handout does not forbid.
import turtle

pen = turtle.Turtle()
side = int(input("Size? "))
pen.left(90)
pen.forward(side * 2)
pen.fillcolor("red")
pen.begin_fill()
for i in range(4):
    pen.forward(side)
    pen.left(90)
pen.end_fill()
pen.up()
pen.goto(-side / 2, side * 2.5)
pen.dot(side / 2, "white")
turtle.mainloop()
