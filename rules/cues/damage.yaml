# Placeholders that a rewrite left behind, and dates that cannot be right.
the-rest: Names the other parts of a file ("rest", "remaining sections", "existing content").
left-out: Says that text stays as it was, or is not shown ("unchanged", "as before", "omitted").
before-day: Stands right before the date on which something happens ("on"), or between a weekday and its date.
perfect: A verb in the present perfect, which tells of the past ("has been", "we have").
arranging: Fixes, moves or prepares for the day of something that may lie ahead ("booked", "postponed", "for the").
