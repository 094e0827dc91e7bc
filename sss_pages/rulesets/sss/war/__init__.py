"""Movement, raids, battles and sieges."""
