"""An answer in time: bots that are held to a budget, and then stronger ones for as long as there is time."""
