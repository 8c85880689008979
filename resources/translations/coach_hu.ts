<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>Board</name>
    <message>
        <source>empty</source>
        <translation>üres</translation>
    </message>
    <message>
        <source>{name}: first cards</source>
        <translation>{name}: első lapok</translation>
    </message>
    <message>
        <source>Picked up later</source>
        <translation>Később felvett</translation>
    </message>
    <message>
        <source>Turned up</source>
        <translation>Felütött lap</translation>
    </message>
    <message>
        <source>Top card</source>
        <translation>Talon teteje</translation>
    </message>
    <message>
        <source>The pack: click a card to put it on the yellow place</source>
        <translation>A pakli: amelyik lapra kattintasz, az a sárga helyre kerül</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>value</source>
        <translation>érték</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>about once in 10</source>
        <translation>tízből nagyjából egyszer</translation>
    </message>
    <message>
        <source>about {count} times in 10</source>
        <translation>tízből nagyjából {count:szor}</translation>
    </message>
    <message>
        <source>more than 9 times in 10</source>
        <translation>szinte mindig</translation>
    </message>
    <message>
        <source>less than once in 10</source>
        <translation>szinte soha nem</translation>
    </message>
    <message>
        <source>Value: the score points that you gain or lose on average, kontras included.</source>
        <translation>Az érték: átlagosan ennyi pontot nyersz vagy vesztesz az eredménylapon, a kontrákkal együtt.</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <translation>Nincs több</translation>
    </message>
    <message>
        <source>Saying nothing</source>
        <translation>Bemondás nélkül</translation>
    </message>
    <message>
        <source>No meld</source>
        <translation>Nincs bemondásom</translation>
    </message>
    <message>
        <source>No swap</source>
        <translation>Nem cserélek</translation>
    </message>
    <message>
        <source>Play the {card}.</source>
        <translation>Tedd a {card:t}.</translation>
    </message>
    <message>
        <source>Discard the {card}.</source>
        <translation>Tedd a talonba a {card:t}.</translation>
    </message>
    <message>
        <source>Bid: {name}.</source>
        <translation>Licitálj: {name}.</translation>
    </message>
    <message>
        <source>Announce: {name}.</source>
        <translation>Mondd be: {name}.</translation>
    </message>
    <message>
        <source>Declare: {name}.</source>
        <translation>Mondd be: {name}.</translation>
    </message>
    <message>
        <source>Say: “{name}”.</source>
        <translation>Mondd ezt: „{name}”.</translation>
    </message>
    <message>
        <source>Lead the {card}.</source>
        <translation>Hívd a {card:t}.</translation>
    </message>
    <message>
        <source>Say nothing more.</source>
        <translation>Ne mondj többet.</translation>
    </message>
    <message>
        <source>Pass, and keep your cards.</source>
        <translation>Passzolj, tartsd meg a lapjaidat.</translation>
    </message>
    <message>
        <source>Declare nothing.</source>
        <translation>Ne mondj be semmit.</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>{number}. ütés</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurák</translation>
    </message>
    <message>
        <source>Early figures</source>
        <translation>Kézből</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Legjobb</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Jó</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Apró hiba</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Hiba</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Súlyos hiba</translation>
    </message>
    <message>
        <source>Bidding</source>
        <translation>Licit</translation>
    </message>
    <message>
        <source>Exchange and melds</source>
        <translation>Siberelés és összefüggések</translation>
    </message>
    <message>
        <source>Figures and kontra</source>
        <translation>Figurák és kontra</translation>
    </message>
    <message>
        <source>Card play</source>
        <translation>Lejátszás</translation>
    </message>
    <message>
        <source>Sorry, the coach cannot work this out: the computer&apos;s search could not be loaded. Undo, open hands and setting up a deal still work. An installer brings the rest.</source>
        <translation>A kibic ezt sajnos nem tudja kiszámolni, mert a gép keresőjét nem sikerült betölteni. A visszavonás, a nyílt lapok és a leosztás kirakása így is működik. A többihez telepítsd a programot a telepítőjével.</translation>
    </message>
</context>
<context>
    <name>Coaching</name>
    <message>
        <source>Review</source>
        <translation>Elemzés</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Hibák</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tanács</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Visszavonás</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>Visszavont lépés ú&amp;jra</translation>
    </message>
    <message>
        <source>&amp;Play out the rest</source>
        <translation>A maradék &amp;lejátszása</translation>
    </message>
    <message>
        <source>&amp;Open hands</source>
        <translation>&amp;Nyílt lapok</translation>
    </message>
    <message>
        <source>Cards &amp;not seen yet</source>
        <translation>A még nem látott la&amp;pok</translation>
    </message>
    <message>
        <source>&amp;Warn me before a costly mistake</source>
        <translation>&amp;Szólj, ha nagyot hibáznék</translation>
    </message>
    <message>
        <source>&amp;Review the deal</source>
        <translation>A leosztás &amp;elemzése</translation>
    </message>
    <message>
        <source>&amp;Grade every deal for the statistics</source>
        <translation>&amp;Minden leosztás értékelése a statisztikához</translation>
    </message>
    <message>
        <source>&amp;Set up a deal…</source>
        <translation>Leosztás &amp;kirakása…</translation>
    </message>
    <message>
        <source>Practise a &amp;figure…</source>
        <translation>&amp;Figura gyakorlása…</translation>
    </message>
    <message>
        <source>&amp;Endgame puzzles</source>
        <translation>Vé&amp;gjáték-feladványok</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Kibic</translation>
    </message>
</context>
<context>
    <name>DecisionList</name>
    <message>
        <source>Your decisions</source>
        <translation>A döntéseid</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Mikor</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Döntésed</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Értékelés</translation>
    </message>
    <message>
        <source>A turning point</source>
        <translation>Fordulópont</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Vége</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Practise a figure</source>
        <translation>Figura gyakorlása</translation>
    </message>
    <message>
        <source>This hand suits {figure}: announce it, then make it.</source>
        <translation>Ebben a lapban benne van {figure}: mondd be, aztán teljesítsd!</translation>
    </message>
</context>
<context>
    <name>FiguresPage</name>
    <message>
        <source>Choose a figure, and you get a hand that is good enough to announce it. Making it is up to you. These deals do not count in the statistics.</source>
        <translation>Válassz egy figurát, és olyan lapot kapsz, amellyel érdemes bemondani. Teljesíteni már neked kell. Ezek a leosztások nem számítanak bele a statisztikába.</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>Keverek…</translation>
    </message>
    <message>
        <source>No hand was found that suits it under these rules.</source>
        <translation>Ezekkel a szabályokkal nem találtam hozzá való lapot.</translation>
    </message>
</context>
<context>
    <name>HintPanel</name>
    <message>
        <source>Hint</source>
        <translation>Tanács</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Legyen így</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Hadd gondolkodjam…</translation>
    </message>
    <message>
        <source>I have not looked at the other hands.</source>
        <translation>A többiek lapját nem néztem meg.</translation>
    </message>
</context>
<context>
    <name>LossesTab</name>
    <message>
        <source>In all</source>
        <translation>Összesen</translation>
    </message>
    <message>
        <source>None of the deals chosen above is graded. Press Review at the end of a deal.</source>
        <translation>A fent kiválasztott leosztások közül még egyiket sem elemezted. A leosztás végén nyomd meg az Elemzés gombot.</translation>
    </message>
    <message>
        <source>Graded deals: {count}. Lost on average: {loss} a deal ({stages}).</source>
        <translation>Értékelt leosztás: {count}. Átlagos veszteség leosztásonként: {loss} ({stages}).</translation>
    </message>
    <message>
        <source>What your mistakes cost a deal, averaged over the last {count}. Lower is better.</source>
        <translation>Ennyibe kerültek a hibáid leosztásonként, az utolsó {count} átlagában. Minél kevesebb, annál jobb.</translation>
    </message>
    <message>
        <source>Grade every deal from now on, not only those that I review</source>
        <translation>Mostantól minden leosztást értékelj, ne csak azt, amelyiknek az elemzését kérem</translation>
    </message>
    <message>
        <source>These deals were all played with help.</source>
        <translation>Ezeket a leosztásokat mind segítséggel játszottad.</translation>
    </message>
</context>
<context>
    <name>PlayOut</name>
    <message>
        <source>Play out the rest</source>
        <translation>A maradék lejátszása</translation>
    </message>
    <message>
        <source>The remaining tricks cannot change the result.</source>
        <translation>A hátralévő ütések már nem változtatnak az eredményen.</translation>
    </message>
    <message>
        <source>Not yet: the result may still change.</source>
        <translation>Még nem lehet: az eredmény még változhat.</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Start again</source>
        <translation>Kezdjük újra</translation>
    </message>
    <message>
        <source>Another deal</source>
        <translation>Másik leosztás</translation>
    </message>
</context>
<context>
    <name>PuzzlePage</name>
    <message>
        <source>Show the card</source>
        <translation>Mutasd a lapot</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Újra</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Következő</translation>
    </message>
    <message>
        <source>Play the {card}: every other card fails.</source>
        <translation>Tedd a {card:t}: minden más lappal elbuksz.</translation>
    </message>
    <message>
        <source>Play the {card}.</source>
        <translation>Tedd a {card:t}.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Könnyű</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Közepes</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Nehéz</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>Feladványt keresek…</translation>
    </message>
    <message>
        <source>Solved! Go on to the next puzzle.</source>
        <translation>Megoldottad! Jöhet a következő feladvány.</translation>
    </message>
    <message>
        <source>The {card} fails against the best reply: {reason}. Try again.</source>
        <translation>A {card} nem jó, ha az ellenfél hibátlanul játszik: {reason}. Próbáld újra!</translation>
    </message>
    <message>
        <source>The {card} fails against the best reply. Play on to see why, or try again.</source>
        <translation>A {card} nem jó, ha az ellenfél hibátlanul játszik. Próbáld újra, vagy játssz tovább, és meglátod, miért.</translation>
    </message>
    <message>
        <source>Win the game: end with more points than any opponent.</source>
        <translation>Nyerd meg a partit: a végén neked legyen a legtöbb pontod!</translation>
    </message>
    <message>
        <source>Win the game as a defender: {name} must not end with the most points.</source>
        <translation>Buktasd meg a partit: ne {name} gyűjtse a legtöbb pontot!</translation>
    </message>
    <message>
        <source>Make {bet}! {condition}</source>
        <translation>A cél {bet}. {condition}</translation>
    </message>
    <message>
        <source>Defeat {bet}! {name} has undertaken this: “{condition}”</source>
        <translation>Bukjon el {bet}! {name} ezt vállalta: „{condition}”</translation>
    </message>
    <message>
        <source>Every hand is open, and only one card will do.</source>
        <translation>Minden lapot látsz, és csak egyetlen lap vezet célra.</translation>
    </message>
    <message>
        <source>Right so far.</source>
        <translation>Eddig jó.</translation>
    </message>
    <message>
        <source>Puzzle no. {number}
Solved at first try: {solved}</source>
        <translation>{number}. feladvány
Elsőre megoldva: {solved}</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Megoldottad!</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Most nem sikerült</translation>
    </message>
</context>
<context>
    <name>Reckoning</name>
    <message>
        <source>Your first cards</source>
        <translation>Az első lapjaid</translation>
    </message>
    <message>
        <source>What they were worth with the best play.</source>
        <translation>Ennyit értek a legjobb játékkal.</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>A hibáid</translation>
    </message>
    <message>
        <source>The sum of what your decisions clearly lost.</source>
        <translation>Ennyit vesztettél összesen az egyértelműen gyengébb döntéseiddel.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Szerencse</translation>
    </message>
    <message>
        <source>How the unseen cards lay, and what the others did.</source>
        <translation>Hogyan álltak a nem látott lapok, és mit tettek a többiek.</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Az eredményed</translation>
    </message>
    <message>
        <source>Master in your place</source>
        <translation>A mester a helyedben</translation>
    </message>
    <message>
        <source>in {count} replays: {results}</source>
        <translation>{count} újrajátszásban: {results}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Review</source>
        <translation>Elemzés</translation>
    </message>
    <message>
        <source>A second try. It does not change your score.</source>
        <translation>Második próbálkozás. Az eredményeden nem változtat.</translation>
    </message>
    <message>
        <source>Decisions: {count}. Clearly worse than the best: {faults}.</source>
        <translation>Döntéseid száma: {count}. Ebből egyértelműen gyengébb a legjobbnál: {faults}.</translation>
    </message>
    <message>
        <source>Well played: no decision of yours was clearly wrong.</source>
        <translation>Szép játék: egyetlen döntésed sem volt egyértelműen rossz.</translation>
    </message>
    <message>
        <source>The table shows how the cards lay before the play.</source>
        <translation>Az asztalon az látszik, hogyan álltak a lapok a lejátszás előtt.</translation>
    </message>
    <message>
        <source>Where master first chose otherwise: {moment}, {choice}.</source>
        <translation>Itt döntött először másként a mester: {moment}, {choice}.</translation>
    </message>
    <message>
        <source>Master chose as you did, for as long as the others did the same.</source>
        <translation>A mester ugyanúgy döntött, mint te, amíg a többiek is ugyanazt tették.</translation>
    </message>
    <message>
        <source>Click a line to see it; ▲ and ▼ mark turning points.</source>
        <translation>Kattints egy sorra, és megmutatom; a ▲ és a ▼ fordulópontot jelöl.</translation>
    </message>
    <message>
        <source>{grade}: on average it costs {loss} score points.</source>
        <translation>{grade}: átlagosan {loss} pontba kerül az eredménylapon.</translation>
    </message>
    <message>
        <source>Better: {choice}.</source>
        <translation>Jobb lett volna: {choice}.</translation>
    </message>
    <message>
        <source>A good choice: no other is clearly better.</source>
        <translation>Jó döntés: nincs nála egyértelműen jobb.</translation>
    </message>
    <message>
        <source>The best choice.</source>
        <translation>Ez volt a legjobb.</translation>
    </message>
    <message>
        <source>In a replay master chose otherwise here: {choice}.</source>
        <translation>Egy újrajátszásban a mester itt másként döntött: {choice}.</translation>
    </message>
    <message>
        <source>Turning point: your prospects went from {before} to {after}.</source>
        <translation>Fordulópont: előtte {before} pontra számíthattál, utána {after} pontra.</translation>
    </message>
    <message>
        <source>What followed: {events}</source>
        <translation>Ez történt: {events}</translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>What you could expect at each decision</source>
        <translation>Mire számíthattál az egyes döntéseknél</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Show all hands</source>
        <translation>Minden lap látsszon</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Újrajátszom innen</translation>
    </message>
    <message>
        <source>Looking at your decisions…</source>
        <translation>Átnézem a döntéseidet…</translation>
    </message>
    <message>
        <source>Master is playing your cards…</source>
        <translation>A mester a te lapoddal játszik…</translation>
    </message>
    <message>
        <source>Stakes: {bets}</source>
        <translation>Tétek: {bets}</translation>
    </message>
</context>
<context>
    <name>SetUp</name>
    <message>
        <source>Set up a deal</source>
        <translation>Leosztás kirakása</translation>
    </message>
    <message>
        <source>Your own deal. It does not count in the statistics.</source>
        <translation>Saját leosztás. Nem számít bele a statisztikába.</translation>
    </message>
</context>
<context>
    <name>SetUpPage</name>
    <message>
        <source>Clear</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>Játsszuk le</translation>
    </message>
    <message>
        <source>Place the cards that you know; the rest are dealt at random. Click a place to empty it and fill it next. At the table, ask for a hint.</source>
        <translation>Rakd ki a lapokat, amelyeket ismersz; a többit véletlenszerűen osztjuk. Ha egy helyre kattintasz, kiürül, és oda kerül a következő lap. Az asztalnál aztán kérj tanácsot.</translation>
    </message>
    <message>
        <source>The turned-up suit</source>
        <translation>A felütött szín</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Osztó</translation>
    </message>
    <message>
        <source>Left to the bidding</source>
        <translation>A licit dönti el</translation>
    </message>
    <message>
        <source>Declarer</source>
        <translation>Felvevő</translation>
    </message>
    <message>
        <source>Playing in</source>
        <translation>Adu</translation>
    </message>
</context>
<context>
    <name>UnseenPanel</name>
    <message>
        <source>Not seen yet</source>
        <translation>Még nem láttad</translation>
    </message>
    <message>
        <source>In another hand, or face down in the talon.</source>
        <translation>Valamelyik másik kézben van, vagy lefordítva a talonban.</translation>
    </message>
    <message>
        <source>{name} has no {suits}</source>
        <translation>{name} kezében nincs: {suits}</translation>
    </message>
    <message>
        <source>Yellow: known to be in another hand.</source>
        <translation>Sárga: biztosan másnál van.</translation>
    </message>
</context>
<context>
    <name>Warner</name>
    <message>
        <source>One moment, I am checking that…</source>
        <translation>Egy pillanat, megnézem…</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Mégis ezt választom</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tanács</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Átgondolom</translation>
    </message>
</context>
<context>
    <name>Warning</name>
    <message>
        <source>{choice}: on average this costs you {loss} score points.</source>
        <translation>{choice}: ezzel átlagosan {loss} ponttal rosszabbul jársz az eredménylapon.</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>{name}&apos;s {figure}</source>
        <translation>{name} {figure:j}</translation>
    </message>
    <message>
        <source>{first} or {last}</source>
        <translation>{first} vagy {last}</translation>
    </message>
    <message>
        <source>“{words}”</source>
        <translation>„{words}”</translation>
    </message>
    <message>
        <source>This way {bet} fails about {ours} of the time; with {choice}, {theirs}.</source>
        <translation>Így {bet} kb. {ours} eséllyel bukik el; ha {choice:t} választod, {theirs} eséllyel.</translation>
    </message>
    <message>
        <source>You win {bet} {often}.</source>
        <translation>{bet} {often} a tiéd.</translation>
    </message>
    <message>
        <source>It is a cheap lead: the card is worth no points.</source>
        <translation>Olcsó hívás: ez a lap nem ér pontot.</translation>
    </message>
    <message>
        <source>This card gives away no points.</source>
        <translation>Ezzel a lappal nem adsz pontot.</translation>
    </message>
    <message>
        <source>Melds give {other}, so {count} more must come from tricks.</source>
        <translation>Az összefüggések {other} pontot hoznak, így még {count} kell ütésekből.</translation>
    </message>
    <message>
        <source>It takes the trick, with {points} in it.</source>
        <translation>Ezzel viszed az ütést, {points} van benne.</translation>
    </message>
    <message>
        <source>It is sure to take the trick.</source>
        <translation>Biztosan viszi az ütést.</translation>
    </message>
    <message>
        <source>It is your lowest card that does.</source>
        <translation>Ez a legkisebb lapod, amellyel ütni tudsz.</translation>
    </message>
    <message>
        <source>No higher {suit} can be played on it: only a trump beats it.</source>
        <translation>Nagyobb {suit} nem jöhet rá: csak adu ütheti.</translation>
    </message>
    <message>
        <source>The other side cannot hold a {suit}.</source>
        <translation>A másik oldalon már nem lehet {suit}.</translation>
    </message>
    <message>
        <source>After it {bet} fails about {theirs} of the time, not {ours}.</source>
        <translation>Utána {bet} {ours} helyett csak kb. {theirs} eséllyel bukik el.</translation>
    </message>
    <message>
        <source>{name} is out of {suit}, so it forces out a trump.</source>
        <translation>{name} kezében nincs {suit}, így adut kell tennie.</translation>
    </message>
    <message>
        <source>It draws trumps: you hold {count}, the other side {other}.</source>
        <translation>Lehúzod az adukat: nálad {count} van, a másik oldalon {other}.</translation>
    </message>
    <message>
        <source>Playing {contract} you win {often}.</source>
        <translation>Ha {contract} a játék, {often} nyersz.</translation>
    </message>
    <message>
        <source>Playing {contract} you would win {often}.</source>
        <translation>Ha {contract} lenne a játék, {often} nyernél.</translation>
    </message>
    <message>
        <source>No further figure has a real chance.</source>
        <translation>További figurára nincs komoly esélyed.</translation>
    </message>
    <message>
        <source>Every {suit} that the other side may hold is higher.</source>
        <translation>A másik oldalon csak nagyobb {suit} lehet nála.</translation>
    </message>
    <message>
        <source>Melds alone give {other}, which is enough.</source>
        <translation>Már az összefüggések {other} pontja is elég hozzá.</translation>
    </message>
    <message>
        <source>It brings its own {count} points home, before {cards:any} can catch it.</source>
        <translation>Így hazaviszed ezt a lapot ({count} pont), mielőtt {cards:any} elfogná.</translation>
    </message>
    <message>
        <source>Only {cards:any} can beat it.</source>
        <translation>Csak {cards:any} ütheti.</translation>
    </message>
    <message>
        <source>It beats what lies on the table.</source>
        <translation>Üti, ami az asztalon van.</translation>
    </message>
    <message>
        <source>It captures {cards} for {bet}.</source>
        <translation>Hazaviszed vele {cards:t}: ezt kívánja {bet}.</translation>
    </message>
    <message>
        <source>It defeats {bet}, which needs {cards}.</source>
        <translation>Ezzel elbukik {bet}, mert elviszed előle {cards:t}.</translation>
    </message>
    <message>
        <source>You keep {cards}, which {bet} needs.</source>
        <translation>Megtartod {cards:t}, márpedig {bet} ezen is múlik.</translation>
    </message>
    <message>
        <source>You keep your {count} trumps: for the ultimó the VII must last to the end.</source>
        <translation>Megtartod {count} adudat: az ultimóhoz a hetesnek a végéig ki kell tartania.</translation>
    </message>
    <message>
        <source>You keep {cards}, the best trump left, for the last trick.</source>
        <translation>Az utolsó ütésre megtartod {cards:t}, a legnagyobb megmaradt adut.</translation>
    </message>
    <message>
        <source>You cannot take this trick.</source>
        <translation>Ezt az ütést nem tudod elvinni.</translation>
    </message>
    <message>
        <source>This card gives away the least: {points}.</source>
        <translation>Ezzel a lappal adod a legkevesebbet: {points}.</translation>
    </message>
    <message>
        <source>You let this trick go ({points}) and keep {cards}.</source>
        <translation>Ezt az ütést elengeded ({points}), és megtartod {cards:t}.</translation>
    </message>
    <message>
        <source>The trick is your partner&apos;s, so the declarer cannot get this card&apos;s {points}.</source>
        <translation>Az ütés a társadé, így ez a {points} nem juthat a felvevőhöz.</translation>
    </message>
    <message>
        <source>Your partner, {name}, has the best card so far.</source>
        <translation>Eddig a társad, {name} lapja a legnagyobb.</translation>
    </message>
    <message>
        <source>It draws trumps: you hold {count}, the other side at most {other}.</source>
        <translation>Lehúzod az adukat: nálad {count} van, a másik oldalon legfeljebb {other}.</translation>
    </message>
    <message>
        <source>{name} is out of {suit}, and must spend a trump if there is one left.</source>
        <translation>{name} kezében nincs {suit}, ezért adut kell tennie, ha még van neki.</translation>
    </message>
    <message>
        <source>It is your last {suit}, so afterwards you can trump that suit.</source>
        <translation>Ez az utolsó {suit} lapod, így ezt a színt ezután aduval ütheted.</translation>
    </message>
    <message>
        <source>It is a cheap lead: it risks only {points}.</source>
        <translation>Olcsó hívás: csak {points} forog kockán.</translation>
    </message>
    <message>
        <source>You hold back {cards} while its ász is still out.</source>
        <translation>Visszatartod {cards:t}, amíg kint van az ásza.</translation>
    </message>
    <message>
        <source>You hold back {cards}, which {name} could trump.</source>
        <translation>Visszatartod {cards:t}, mert {name} aduval elüthetné.</translation>
    </message>
    <message>
        <source>Of its own suit only {cards:any} can beat it.</source>
        <translation>A saját színéből csak {cards:any} ütheti.</translation>
    </message>
    <message>
        <source>Of the {suit} cards that the other side may hold: {count} higher, {other} lower.</source>
        <translation>A másik oldal lehetséges {suit} lapjai közül {count} nagyobb nála, {other} kisebb.</translation>
    </message>
    <message>
        <source>Trumps: you hold {count}, the others at most {other}.</source>
        <translation>{count} adu van nálad, a többieknél legfeljebb {other}.</translation>
    </message>
    <message>
        <source>Your melds: {melds}.</source>
        <translation>Összefüggéseid: {melds}.</translation>
    </message>
    <message>
        <source>Declaring is usual, but it shows what you hold.</source>
        <translation>Be szokás mondani, de azzal elárulod, mi van nálad.</translation>
    </message>
    <message>
        <source>After it {bet} succeeds about {theirs} of the time, not {ours}.</source>
        <translation>Utána {bet} {ours} helyett csak kb. {theirs} eséllyel sikerül.</translation>
    </message>
    <message>
        <source>On average it brings {gain} score points more than {choice}.</source>
        <translation>Átlagosan {gain} ponttal jobban jársz vele az eredménylapon, mint ha {choice:t} választod.</translation>
    </message>
    <message>
        <source>I am not sure, though: the values are rough here.</source>
        <translation>De nem vagyok benne biztos: itt csak durván tudok becsülni.</translation>
    </message>
    <message>
        <source>The other choices are about as good.</source>
        <translation>A többi is nagyjából ugyanilyen jó.</translation>
    </message>
    <message>
        <source>You still have to catch {cards}.</source>
        <translation>El kell még fognod {cards:t}.</translation>
    </message>
    <message>
        <source>It takes {count} points, melds included.</source>
        <translation>{count} pont kell hozzá, az összefüggésekkel együtt.</translation>
    </message>
    <message>
        <source>In declared melds the declarer has {count} points against {other}.</source>
        <translation>A bemondott összefüggésekből a felvevőnek {count} pontja van {other} ellenében.</translation>
    </message>
    <message>
        <source>That is {points} for you, unless another player&apos;s meld is better.</source>
        <translation>Ez {points} neked, hacsak másnak nincs jobb összefüggése.</translation>
    </message>
    <message>
        <source>The swap brings you {cards} ({points}).</source>
        <translation>A cserével megkapod {cards:t} ({points}).</translation>
    </message>
    <message>
        <source>It stays under, so the trick cannot be yours.</source>
        <translation>Alatta maradsz, így az ütés nem lehet a tiéd.</translation>
    </message>
    <message>
        <source>No figure of yours has a real chance.</source>
        <translation>Egyik figurára sincs komoly esélyed.</translation>
    </message>
    <message>
        <source>It is the highest card that you can shed this way.</source>
        <translation>Ez a legnagyobb lapod, amelytől így megszabadulhatsz.</translation>
    </message>
    <message>
        <source>You hold no {suit}, so you can shed this card safely.</source>
        <translation>Nincs nálad {suit}, így ettől a laptól veszély nélkül megszabadulhatsz.</translation>
    </message>
    <message>
        <source>None of your cards stays under what was played.</source>
        <translation>Egyik lapoddal sem tudsz alatta maradni.</translation>
    </message>
    <message>
        <source>It leaves the declarer&apos;s card on top.</source>
        <translation>Így a felvevő lapja marad a legnagyobb.</translation>
    </message>
    <message>
        <source>In {suit} you hold {size}: {ranks}.</source>
        <translation>{size} {suit} van nálad: {ranks}.</translation>
    </message>
    <message>
        <source>You hold no {suit} at all.</source>
        <translation>Egyetlen {suit} sincs nálad.</translation>
    </message>
    <message>
        <source>The {count} highest trumps are yours.</source>
        <translation>Nálad van a {count} legnagyobb adu.</translation>
    </message>
    <message>
        <source>Top cards in plain suits: {bare}.</source>
        <translation>Erős lapjaid a többi színben: {bare}.</translation>
    </message>
    <message>
        <source>You could swap {first} for {last}.</source>
        <translation>Cserélhetnél: {first} helyett tiéd lenne {last}.</translation>
    </message>
    <message>
        <source>You are longer in {suit} ({ranks}), which may be bid in the second round.</source>
        <translation>Több {suit} van nálad ({ranks}), és azt a második körben mondhatod.</translation>
    </message>
    <message>
        <source>Nobody can play a lower card under these: {bare}.</source>
        <translation>Ezek alá nem tudnak tenni: {bare}.</translation>
    </message>
    <message>
        <source>Every card that it names is in your hand.</source>
        <translation>Minden hozzá szükséges lap nálad van.</translation>
    </message>
    <message>
        <source>You hold {cards}.</source>
        <translation>Nálad van {cards}.</translation>
    </message>
    <message>
        <source>It needs {cards}, face up on the talon.</source>
        <translation>Kellene hozzá {cards}, de a talonban fekszik.</translation>
    </message>
    <message>
        <source>It needs {cards} from your hand.</source>
        <translation>Nálad van {cards}, enélkül pedig nem sikerülhet.</translation>
    </message>
    <message>
        <source>It takes {count} points in tricks.</source>
        <translation>{count} pontot kell hozzá ütni.</translation>
    </message>
    <message>
        <source>A declared béla doubles the game, win or lose.</source>
        <translation>A bemondott béla megduplázza a partit, akár nyersz, akár vesztesz.</translation>
    </message>
    <message>
        <source>That gives you: {melds}.</source>
        <translation>Így ez jön össze: {melds}.</translation>
    </message>
    <message>
        <source>Swapping would break up: {melds}.</source>
        <translation>A cserével ez felbomlana: {melds}.</translation>
    </message>
    <message>
        <source>You keep {cards}, which ultimó and tulétroá need.</source>
        <translation>Megtartod {cards:t}, amely az ultimóhoz és a tulétroához kell.</translation>
    </message>
    <message>
        <source>With it you put away {points}.</source>
        <translation>Ezzel {points} kerül a talonba.</translation>
    </message>
    <message>
        <source>The stake goes from {count} to {other}.</source>
        <translation>A tét {count} helyett {other} lesz.</translation>
    </message>
    <message>
        <source>Folding costs {count}; playing on is for {other}.</source>
        <translation>A feladás ára {count}; ha továbbjátszol, a tét {other}.</translation>
    </message>
    <message>
        <source>With {contract} as trumps you win {often}.</source>
        <translation>{contract} aduval {often} nyersz.</translation>
    </message>
    <message>
        <source>With {contract} as trumps you would win {often}.</source>
        <translation>{contract} aduval {often} nyernél.</translation>
    </message>
    <message>
        <source>{bet} succeeds {often}.</source>
        <translation>{bet} {often} sikerül.</translation>
    </message>
    <message>
        <source>Your likeliest figure, {bet}, would succeed {often}.</source>
        <translation>A legesélyesebb figurád {bet}: {often} sikerülne.</translation>
    </message>
    <message>
        <source>Your side wins the game {often}.</source>
        <translation>A partit {often} a te oldalad nyeri.</translation>
    </message>
    <message>
        <source>This way {bet} succeeds about {ours} of the time; with {choice}, {theirs}.</source>
        <translation>Így {bet} kb. {ours} eséllyel sikerül; ha {choice:t} választod, {theirs} eséllyel.</translation>
    </message>
    <message>
        <source>The rules leave you no other choice.</source>
        <translation>A szabályok szerint nincs más választásod.</translation>
    </message>
</context>
</TS>
