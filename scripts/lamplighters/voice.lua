-- The engine's lines, as the Book of Lamps would put them.
messages {
  skirmish_so_far = "{if rounds > 2: There is a long disagreement | {if rounds: There is a scuffle | You close in}}"
    .. "{if losses: , which costs {losses}}.",
  strikes_nothing = "{Creature} deals very firmly with where you were.",
  creature_pushed = "{Creature} goes {way} in a hurry, and forgets what it was doing.",
  ask_retire = "Turn back? The year ends here, and the Guild pays for the landings that you have reached. "
    .. "Nobody who has to climb home with the lantern out will sign on again.",
  swallowed = "{Creature} goes into {tile}. You listen for a while, and then give up.",
}
