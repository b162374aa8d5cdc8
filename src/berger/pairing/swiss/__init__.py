"""Swiss pairing. gacrux decides who meets whom, and `adapter` alone knows it."""
