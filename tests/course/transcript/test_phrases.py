"""The table of phrases, on ways to answer whether there is a ladder from söt to sur."""

import pytest

from wordgraph.course.transcript import Reader, Transcript

NO = """\
Det finns ingen väg till sur
Det finns inte någon väg
Väg saknas
Vägen hittades inte
Ingen väg hittades.
Ingen väg funnen!
Hittade ingen väg från söt till sur
Hittade tyvärr ingen väg
Det fanns ingen väg :(
Det finns ej en väg till sur
Finns ej väg
Det finns inte väg till sur
Det existerar ingen väg
Väg existerar ej
Ingen ordkedja kunde hittas
Kunde inte hitta någon väg
Kunde ej hitta väg
Kunde inte hitta sur
Det går inte att nå sur från söt
Man kan inte komma från söt till sur
Det är inte möjligt
Det är omöjligt att gå från söt till sur
sur kan inte nås från söt
Slutordet kunde inte nås
Slutordet hittades inte
Slutordet hittades ej!
Ingen lösning
Lösning saknas
Det saknas väg mellan orden
Ingen koppling mellan söt och sur
Kön är tom, ingen väg
Det finns INGEN väg!!!
*** Ingen väg ***
❌ Ingen väg hittades
Det finns ingen vag till sur
Det fins ingen väg
Ingen möjlig väg finns
Det finns ingen kortaste väg
Det finns ingen sådan väg
Nej, det finns ingen väg
Tyvärr hittades ingen väg
Tyvärr finns det inte en väg
Vägen finns inte
En väg till sur finns inte
Väg finns: Nej
Väg hittad: False
Resultat: ingen väg
sur finns inte i ordlistan
No path found
No path exists between söt and sur
There is no way to get from söt to sur
There's no path
There isn't a way
Path does not exist
Path doesn't exist
Path not found
Could not find a path
Couldn't find path
Can't find any route
Unable to find a path from söt to sur
Failed to find a path
No solution
No solution found.
No ladder possible
No such path
No valid transformation sequence
No word ladder exists
A path could not be found
A path from söt to sur was not found
Not possible
It is not possible to reach sur
Impossible
sur is unreachable
sur is not reachable from söt
Cannot reach sur
You can't get from söt to sur
Search finished without finding a path
Did not find sur
sur was not found
Target not found
False
NO
There does not exist a path
No connection
Error: no path
Path: None
Path: []
Shortest path: -1
Distance: inf
Det gick inte att hitta en väg
Det gick ej att finna en väg till sur
Programmet hittade inte en väg
Hittar ingen väg
Hittar inte sur
Ingen väg från söt -> sur
"""

YES = """\
No problem, path found
Det finns en väg, inga problem
Det finns en väg till sur
Det finns en väg från söt till sur!
Det finns väg till sur
Väg hittad!
Vägen hittades
Hittade en lösning
Hittade en väg till sur
Vi har hittat en väg
En väg har hittats
En väg existerar
Det existerar en väg
Väg finns
Lösning funnen
Lösningen är hittad
Det går att ta sig från söt till sur
Man kan komma till sur
Slutordet hittades
Hittade sur!
Hittade slutordet sur
Ja
JA!
Grattis, det finns en väg
Hurra! Väg hittad
✅ Väg hittad
Det finns en vag till sur
Det fins en väg
Det finns minst en väg
Det finns en möjlig väg
Väg finns: Ja
Väg hittad: True
Det finns en väg utan dumbarn
Inga fel, väg hittad
Path found
Path found!
A path exists
There is a path to sur
There's a way
There exists a path from söt to sur
Found a path
Found a path with no repeats
Found a path without visiting any word twice
Found the shortest path
Found sur
sur found
Solution found
We found a solution!
Yes
True
sur is reachable
Reached sur
Goal reached
You can get from söt to sur
A ladder was found
Path exists: True
There is indeed a path
Det finns faktiskt en väg
Det fanns en väg
"""

# The table lacks these, so `check` must leave them alone. `mark` can learn most of them.
RARE_NO = """\
Går ej
Det gick inte
Ordet gick inte att hitta
Sökningen misslyckades
Orden är inte sammankopplade
Orden hänger inte ihop
söt och sur sitter inte ihop
Inget hittades
Hittade inget
Vi kom aldrig fram till sur
Kön tog slut utan att sur hittades
Sökningen avslutades utan resultat
Sökningen avslutades utan att en väg hittades
Det finns inga fler ord att testa, ingen väg hittades
Startordet finns inte i ordlistan
Not found
The words are not connected
Search failed
Search exhausted
Sorry, no luck
Nope
Väg: saknas
"""

RARE_YES = """\
Det går!
Det är möjligt
sur kan nås
Slutordet är hittat!
Hittat!
Hittad
Framme!
Vi är framme vid sur
Målet nått
Kom fram till sur
Orden är sammankopplade
Orden hänger ihop
Sökningen lyckades
Found it!
It is possible
The words are connected
Success
"""

NEITHER = """\
Kollar om det finns en väg
Is there a path?
No shorter path
xöt finns inte
Söker efter en väg från söt till sur
Searching for a path
Letar väg...
Programmet hittar kortaste vägen mellan två ord
This program finds a path between two words
Välkommen till ordkedjan
Hej då
Klart!
Done
Ingen väg hittad ännu
No path yet
No duplicates found
Inga dubbletter hittades
Hittade 15 dubbletter
Found 730 words
Ordlistan är inläst
Loaded word list successfully
Filen kunde inte öppnas
Filen hittades inte
File not found
Failed to open file
Kortaste vägen:
Possible words
Möjliga barn
Det finns en väg från söt, men inte till sur
Skriv inte fel
Ordet får inte vara tomt
sot finns redan i gamla
sot hittades inte
Hittade sot
Hittade ordet sot
Found word sot
Found child
Inga fler barn
No more children
Kan inte gå vidare
Tryck enter för att avsluta
Du kan gå vidare
Checking whether a path exists
Looking for possible paths
Startordet finns i ordlistan
sur finns i ordlistan
Ordet finns
Försöker hitta en väg
Trying to reach sur
Nu ska vi se om sur kan nås
Prints -1 if no path exists
"""


@pytest.mark.parametrize(
    ("sentences", "found"),
    [(NO, False), (YES, True), (RARE_NO + RARE_YES + NEITHER, None)],
    ids=["no", "yes", "neither"],
)
def test_what_a_sentence_says(sentences, found):
    read = {
        sentence: Reader().answer(Transcript(f"Slutord: {sentence}", "söt", "sur")).found
        for sentence in sentences.splitlines()
    }
    assert read == dict.fromkeys(read, found)


@pytest.mark.parametrize(
    ("yes", "no"),
    [
        *((yes, "Det finns ingen väg") for yes in RARE_YES.splitlines()),
        *(("Det finns en väg", no) for no in RARE_NO.splitlines()),
    ],
)
def test_a_rare_wording_is_learnt_beside_a_known_one(yes, no):
    solvable = [Transcript(f"Slutord: {yes}", start, "sur") for start in ("söt", "ful")]
    unsolvable = [Transcript(f"Slutord: {no}", start, "sur") for start in ("ute", "ymp")]
    reader = Reader(solvable, unsolvable)
    assert [reader.answer(run).kind for run in solvable + unsolvable] == ["yes", "yes", "no", "no"]
