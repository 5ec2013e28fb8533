"""What is kept between visits, over a store that is passed in."""
