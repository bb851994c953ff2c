"""Running a class with files: handing out a course, sharing results and combining them."""
