# The same flag, from the top down, with two turtles and a dialog.
from turtle import Screen, Turtle

window = Screen()
window.title("My flag")
size = window.numinput("Flag", "How big?", minval=1)

cloth = Turtle(shape="turtle")
cloth.speed(1)
cloth.penup()
cloth.goto(size, 3 * size)
cloth.pendown()
cloth.color("black", "#ff0000")
cloth.begin_fill()
for corner in [(0, 3), (0, 2), (1, 2), (1, 3)]:
    cloth.goto(corner[0] * size, corner[1] * size)
cloth.end_fill()

cloth.penup()
cloth.goto(size / 2, 2.25 * size)
cloth.fillcolor("white")
cloth.begin_fill()
cloth.circle(size / 4)
cloth.end_fill()
cloth.hideturtle()

pole = Turtle()
pole.setheading(270)
for _ in range(20):
    pole.backward(size / 10)

window.exitonclick()
