<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>Book</name>
    <message>
        <source>High to low</source>
        <translation>Erősorrend</translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation>Adu</translation>
    </message>
    <message>
        <source>Plain suits</source>
        <translation>Többi szín</translation>
    </message>
    <message>
        <source>Meld</source>
        <translation>Összefüggés</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Lapok</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>To win it</source>
        <translation>Mi kell hozzá?</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Tét</translation>
    </message>
    <message>
        <source>In szanzadu: {points}.</source>
        <translation>Szanzaduban: {points}.</translation>
    </message>
    <message>
        <source>Early only.</source>
        <translation>Csak kézből.</translation>
    </message>
    <message>
        <source>With the present options there is no kontra.</source>
        <translation>A mostani beállítás szerint nincs kontra.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Szó</translation>
    </message>
    <message>
        <source>Said by</source>
        <translation>Ki mondja?</translation>
    </message>
    <message>
        <source>the bet&apos;s own side</source>
        <translation>a vállaló oldal</translation>
    </message>
    <message>
        <source>the other side</source>
        <translation>az ellenfél</translation>
    </message>
    <message>
        <source>Points for abszolút in szanzadu</source>
        <translation>Az abszolút határa szanzaduban</translation>
    </message>
    <message>
        <source>Most doublings of a bet</source>
        <translation>Legfeljebb ennyi kontra</translation>
    </message>
    <message>
        <source>Target of a match</source>
        <translation>A játszma célja</translation>
    </message>
    <message>
        <source>Winner&apos;s bonus</source>
        <translation>A győztes jutalma</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>Lessons</source>
        <translation>Leckék</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>Kezdőképernyő</translation>
    </message>
</context>
<context>
    <name>CoursePage</name>
    <message>
        <source>Drills</source>
        <translation>Gyakorlatok</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Szabálykönyv</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>Kezdjük!</translation>
    </message>
    <message>
        <source>Go on with lesson {number}</source>
        <translation>Tovább: {number}. lecke</translation>
    </message>
    <message>
        <source>First steps: all you need for your first game</source>
        <translation>Első lépések: minden, ami az első játékhoz kell</translation>
    </message>
    <message>
        <source>Figures, kontra and three players</source>
        <translation>Figurák, kontra és a hármas játék</translation>
    </message>
    <message>
        <source>What the classic rules change</source>
        <translation>Ami a kávéházi szabályokban más</translation>
    </message>
</context>
<context>
    <name>Drill</name>
    <message>
        <source>Your hand</source>
        <translation>A lapjaid</translation>
    </message>
    <message>
        <source>The alsó has his suit sign down by his waist.</source>
        <translation>Az alsón lent, derékmagasságban van a szín jele.</translation>
    </message>
    <message>
        <source>The felső has his suit sign up by his head.</source>
        <translation>A felsőn fent, az alak feje mellett van a szín jele.</translation>
    </message>
    <message>
        <source>Only the király rides a horse.</source>
        <translation>Csak a király ül lovon.</translation>
    </message>
    <message>
        <source>The ász shows a season of the year.</source>
        <translation>Az ászon egy évszak képe van.</translation>
    </message>
    <message>
        <source>A number card carries its Roman numeral.</source>
        <translation>A számos lapokon ott a római szám.</translation>
    </message>
    <message>
        <source>The sign of zöld is a leaf.</source>
        <translation>A zöld jele levél.</translation>
    </message>
    <message>
        <source>The sign of tök is a round bell.</source>
        <translation>A tök jele kerek, mint egy csengettyű.</translation>
    </message>
    <message>
        <source>The sign of piros is a heart.</source>
        <translation>A piros jele szív.</translation>
    </message>
    <message>
        <source>The sign of makk is a long acorn in its cup.</source>
        <translation>A makk jele hosszúkás, és kupacsa van.</translation>
    </message>
    <message>
        <source>Which card is this?</source>
        <translation>Melyik lap ez?</translation>
    </message>
    <message>
        <source>You have announced ultimó: the last trick with the trump VII.</source>
        <translation>Ultimót mondtál: az utolsó ütést az adu hetessel kell vinned.</translation>
    </message>
    <message>
        <source>Select every card that you may play.</source>
        <translation>Jelölj ki minden lapot, amelyet szabad kitenned!</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Az asztalon</translation>
    </message>
    <message>
        <source>You hold only one suit, so any of your cards will do.</source>
        <translation>Csak egy színed van, ezért bármelyik lapod jó.</translation>
    </message>
    <message>
        <source>You can neither follow suit nor trump, so any card will do.</source>
        <translation>Se színt, se adut nem tudsz tenni, ezért bármelyik lap jó.</translation>
    </message>
    <message>
        <source>There is no trump, and the {card} is the highest of the suit led.</source>
        <translation>Nincs benne adu, és a {card} a hívott szín legerősebb lapja.</translation>
    </message>
    <message>
        <source>The {card} is the highest trump in the trick.</source>
        <translation>A {card} a legerősebb adu az ütésben.</translation>
    </message>
    <message>
        <source>The {card} is the highest card of the suit led.</source>
        <translation>A {card} a hívott szín legerősebb lapja.</translation>
    </message>
    <message>
        <source>The {card} was led.</source>
        <translation>A hívás a {card} volt.</translation>
    </message>
    <message>
        <source>Click the card that takes the trick.</source>
        <translation>Kattints arra a lapra, amelyik az ütést viszi!</translation>
    </message>
    <message>
        <source>Its suit, from high to low</source>
        <translation>A szín erősorrendje</translation>
    </message>
    <message>
        <source>One of these was the last trick of the deal.</source>
        <translation>Az egyik a leosztás utolsó ütése volt.</translation>
    </message>
    <message>
        <source>{points} (last trick)</source>
        <translation>{points} (utolsó ütés)</translation>
    </message>
    <message>
        <source>The alsó and the IX are worth more in trumps.</source>
        <translation>Az alsó és a kilences aduban többet ér.</translation>
    </message>
    <message>
        <source>How many points do these tricks bring?</source>
        <translation>Hány pontot hoznak ezek az ütések?</translation>
    </message>
    <message>
        <source>Select every card that is part of a meld, if there is any.</source>
        <translation>Jelölj ki minden lapot, amelyik összefüggés része, ha van ilyen!</translation>
    </message>
    <message>
        <source>There is no run of three, no four of a rank and no béla.</source>
        <translation>Nincs se három lap sorban, se négy egyforma, se béla.</translation>
    </message>
    <message>
        <source>The melds are worth {points} in all.</source>
        <translation>Az összefüggések értéke összesen {points}.</translation>
    </message>
    <message>
        <source>The béla is a meld too.</source>
        <translation>A béla is összefüggés.</translation>
    </message>
    <message>
        <source>Whose melds count?</source>
        <translation>Kinek az összefüggései számítanak?</translation>
    </message>
    <message>
        <source>The best melds are equal, so the earlier speaker wins.</source>
        <translation>A legjobb összefüggések egyformák, ezért az nyer, aki előbb szólt.</translation>
    </message>
    <message>
        <source>Whose vannaks count?</source>
        <translation>Kinek a vannakja számít?</translation>
    </message>
    <message>
        <source>Whose sequences count?</source>
        <translation>Kinek a sorai számítanak?</translation>
    </message>
    <message>
        <source>The best sequences are equal, so no sequence counts.</source>
        <translation>A legjobb sorok egyformák, ezért egyik sor sem számít.</translation>
    </message>
    <message>
        <source>Nobody&apos;s</source>
        <translation>Senkié</translation>
    </message>
    <message>
        <source>The best meld is the one worth the most points.</source>
        <translation>Az az összefüggés a legjobb, amelyik a legtöbb pontot éri.</translation>
    </message>
    <message>
        <source>The points are equal, so the meld of more cards wins.</source>
        <translation>A pontok egyenlők, ezért a több lapból álló nyer.</translation>
    </message>
    <message>
        <source>The best melds are of a kind, so the higher one wins.</source>
        <translation>A legjobb összefüggések egyfajták, ezért a magasabb nyer.</translation>
    </message>
    <message>
        <source>The best melds are equal, so the one in trumps wins.</source>
        <translation>A legjobb összefüggések egyformák, ezért az adu színű nyer.</translation>
    </message>
    <message>
        <source>The players speak in this order.</source>
        <translation>A játékosok ebben a sorrendben szólnak.</translation>
    </message>
    <message>
        <source>It was taken in the first round of bidding.</source>
        <translation>A licit első körében mentek be rá.</translation>
    </message>
    <message>
        <source>It was named in the second round of bidding.</source>
        <translation>A licit második körében mondták be.</translation>
    </message>
    <message>
        <source>There is an exchange only if the indicator&apos;s suit was taken.</source>
        <translation>Csak akkor van siberelés, ha a felütött lap színére mentek be.</translation>
    </message>
    <message>
        <source>Every trump that could be the key lies face up on the talon.</source>
        <translation>Minden adu, amelyik kulcs lehetne, nyíltan fekszik a talonnál.</translation>
    </message>
    <message>
        <source>The key is the {key}, and you do not hold it.</source>
        <translation>A kulcs a {key}, és az nincs nálad.</translation>
    </message>
    <message>
        <source>You hold the key, the {key}, and the top card is a trump or an ace.</source>
        <translation>Nálad a kulcs, a {key}, és a talon tetején adu vagy ász van.</translation>
    </message>
    <message>
        <source>You hold the key, the {key}, but the top card is neither a trump nor an ace.</source>
        <translation>Nálad a kulcs, a {key}, de a talon tetején se adu, se ász nincs.</translation>
    </message>
    <message>
        <source>Indicator</source>
        <translation>Felütött lap</translation>
    </message>
    <message>
        <source>Top card</source>
        <translation>A talon teteje</translation>
    </message>
    <message>
        <source>May you exchange?</source>
        <translation>Siberelhetsz?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nem</translation>
    </message>
    <message>
        <source>Only for the indicator</source>
        <translation>Csak a felütött lapért</translation>
    </message>
    <message>
        <source>Yes, even for both cards</source>
        <translation>Igen, akár mindkét lapért</translation>
    </message>
    <message>
        <source>The cards in your tricks</source>
        <translation>Az ütéseid lapjai</translation>
    </message>
    <message>
        <source>The last trick</source>
        <translation>Az utolsó ütés</translation>
    </message>
    <message>
        <source>The cards with points in your tricks</source>
        <translation>Az ütéseid pontot érő lapjai</translation>
    </message>
    <message>
        <source>You took the last trick.</source>
        <translation>Az utolsó ütés a tiéd.</translation>
    </message>
    <message>
        <source>You did not take the last trick.</source>
        <translation>Az utolsó ütés nem a tiéd.</translation>
    </message>
    <message>
        <source>Your melds: {points}.</source>
        <translation>Az összefüggéseid: {points}.</translation>
    </message>
    <message>
        <source>Your tricks: {count}.</source>
        <translation>Az ütéseid száma: {count}.</translation>
    </message>
    <message>
        <source>Your figure: {figure}.</source>
        <translation>A figurád: {figure}.</translation>
    </message>
    <message>
        <source>Your figure: {figure} (“{task}”).</source>
        <translation>A figurád: {figure} („{task}”).</translation>
    </message>
    <message>
        <source>**The task:** {task} **The result:** {result}.</source>
        <translation>**A feladat:** {task} **Az eredmény:** {result}.</translation>
    </message>
    <message>
        <source>Did you make it?</source>
        <translation>Sikerült?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Igen</translation>
    </message>
    <message>
        <source>**{name}**: {tricks} in tricks, {melds} in melds</source>
        <translation>**{name}**: ütésekből {tricks}, összefüggésekből {melds}</translation>
    </message>
    <message>
        <source>stake {stake}</source>
        <translation>a tét {stake}</translation>
    </message>
    <message>
        <source>You score {mine}, and the other side {theirs}.</source>
        <translation>Te {mine} egységet írsz, az ellenfél {theirs} egységet.</translation>
    </message>
    <message>
        <source>You are the declarer.</source>
        <translation>Te vagy a felvevő.</translation>
    </message>
    <message>
        <source>How much goes on your score sheet?</source>
        <translation>Mennyit írsz az eredménylapra?</translation>
    </message>
    <message>
        <source>You are the declarer, and the figures are yours.</source>
        <translation>Te vagy a felvevő, és a figurákat te mondtad be.</translation>
    </message>
</context>
<context>
    <name>Drills</name>
    <message>
        <source>Name the card</source>
        <translation>Ismerd fel a lapot</translation>
    </message>
    <message>
        <source>Know all 32 at a glance.</source>
        <translation>Mind a 32 lap, első pillantásra.</translation>
    </message>
    <message>
        <source>Which cards may I play?</source>
        <translation>Mit tehetek?</translation>
    </message>
    <message>
        <source>Follow suit, or else trump.</source>
        <translation>Színre szín, ha nincs, adu.</translation>
    </message>
    <message>
        <source>Who takes the trick?</source>
        <translation>Ki viszi az ütést?</translation>
    </message>
    <message>
        <source>The order of trumps and of plain suits.</source>
        <translation>Az adu és a többi szín erősorrendje.</translation>
    </message>
    <message>
        <source>Count the points</source>
        <translation>Számold meg a pontokat</translation>
    </message>
    <message>
        <source>What a few tricks are worth.</source>
        <translation>Mennyit ér néhány ütés.</translation>
    </message>
    <message>
        <source>Find the melds</source>
        <translation>Keresd az összefüggést</translation>
    </message>
    <message>
        <source>Sequences, vannak and the béla.</source>
        <translation>Sorok, vannak és béla.</translation>
    </message>
    <message>
        <source>Whose melds stand?</source>
        <translation>Kié az összefüggés?</translation>
    </message>
    <message>
        <source>Which meld beats which.</source>
        <translation>Melyik összefüggés melyiknél jobb.</translation>
    </message>
    <message>
        <source>May I exchange?</source>
        <translation>Siberelhetek?</translation>
    </message>
    <message>
        <source>The key, the indicator and the top card.</source>
        <translation>A kulcs, a felütött lap és a talon teteje.</translation>
    </message>
    <message>
        <source>Was the figure made?</source>
        <translation>Sikerült a figura?</translation>
    </message>
    <message>
        <source>What each figure asks for.</source>
        <translation>Melyik figurához mi kell.</translation>
    </message>
    <message>
        <source>Settle this deal</source>
        <translation>Számold el a leosztást</translation>
    </message>
    <message>
        <source>Stakes, doublings, and who scores them.</source>
        <translation>Tétek, duplázások, és hogy ki írja őket.</translation>
    </message>
    <message>
        <source>{preset} rules, {count} players</source>
        <translation>{preset} szabályok, {count} játékos</translation>
    </message>
    <message>
        <source>{preset} rules with your changes, {count} players</source>
        <translation>{preset} szabályok a módosításaiddal, {count} játékos</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Gyakorlatok</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>Kezdőképernyő</translation>
    </message>
</context>
<context>
    <name>DrillsPage</name>
    <message>
        <source>Lessons</source>
        <translation>Leckék</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Mindenből egy kicsit</translation>
    </message>
    <message>
        <source>Quick questions, for as long as you like. In “A bit of everything”, what you miss comes back more often.</source>
        <translation>Gyors kérdések, ameddig csak kedved tartja. Ha a „Mindenből egy kicsit” gombot választod, sűrűbben jön elő, amit elvétettél.</translation>
    </message>
    <message>
        <source>Endgame puzzles</source>
        <translation>Végjáték-feladványok</translation>
    </message>
    <message>
        <source>Find the one card that wins.</source>
        <translation>Találd meg az egyetlen nyerő lapot.</translation>
    </message>
    <message>
        <source>For the practised player</source>
        <translation>Gyakorlott játékosoknak</translation>
    </message>
    <message>
        <source>The questions follow what is chosen on the start screen: {rules}.</source>
        <translation>A kérdések a kezdőképernyőn választottakat követik: {rules}.</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Leckék</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Tanulás</translation>
    </message>
    <message>
        <source>&amp;Drills</source>
        <translation>&amp;Gyakorlatok</translation>
    </message>
    <message>
        <source>&amp;Rule book</source>
        <translation>&amp;Szabálykönyv</translation>
    </message>
    <message>
        <source>Your progress in the lessons could not be read, so it starts afresh. The damaged file was kept as {file}.</source>
        <translation>A leckékben elért haladásodat nem sikerült beolvasni, ezért elölről indul. A sérült fájl megmaradt itt: {file}.</translation>
    </message>
    <message>
        <source>Your progress cannot be saved in {file}. It is kept until you quit.</source>
        <translation>A haladásodat nem sikerül ide menteni: {file}. Kilépésig megmarad.</translation>
    </message>
    <message>
        <source>Your progress was saved by a newer Alsós and is left untouched. What you learn now is kept until you quit.</source>
        <translation>A haladásodat az Alsós egy újabb változata mentette, ezért érintetlen marad. Amit most tanulsz, kilépésig marad meg.</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Lessons</source>
        <translation>Leckék</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Bemondások</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jöjjön egy igazi játszma</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Lépés: {step} / {steps}</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Igen</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nem</translation>
    </message>
    <message>
        <source>These cards are only a picture. Make your move on the table, to the left.</source>
        <translation>Ezek a lapok csak szemléltetnek. Bal oldalt, az asztalon lépj.</translation>
    </message>
    <message>
        <source>Find the card in your hand, and click it.</source>
        <translation>Keresd meg a lapot a kezedben, és kattints rá.</translation>
    </message>
    <message>
        <source>Answer the question on the right.</source>
        <translation>Felelj a jobb oldali kérdésre.</translation>
    </message>
    <message>
        <source>Read the note on the right, then go on.</source>
        <translation>Olvasd el a jobb oldali szöveget, aztán lépj tovább.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Következő lecke</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Összes lecke</translation>
    </message>
    <message>
        <source>That is the {card}.</source>
        <translation>Ez a {card}.</translation>
    </message>
    <message>
        <source>Try a card that is lit up.</source>
        <translation>Próbálj olyan lapot, amelyik világít.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nem egészen.</translation>
    </message>
</context>
<context>
    <name>QuestionPage</name>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Ellenőrzés</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Következő kérdés</translation>
    </message>
    <message>
        <source>{right} right out of {asked}</source>
        <translation>{asked} kérdésből {right} jó</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Helyes.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nem egészen.</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>kimaradt</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>Rule book</source>
        <translation>Szabálykönyv</translation>
    </message>
    <message>
        <source>Rules shown</source>
        <translation>A megjelenített szabályok</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Keresés</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Tartalom</translation>
    </message>
    <message>
        <source>The summary could not be saved as {file}. Try another folder.</source>
        <translation>Az összefoglalót nem sikerült ide menteni: {file}. Próbálj másik mappát.</translation>
    </message>
    <message>
        <source>Print the summary…</source>
        <translation>Az összefoglaló nyomtatása…</translation>
    </message>
    <message>
        <source>Save it as PDF…</source>
        <translation>Mentés PDF-be…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Nothing was found. Try another word, or a shorter one.</source>
        <translation>Nincs találat. Próbáld másik vagy rövidebb szóval.</translation>
    </message>
    <message>
        <source>The summary could not be printed.</source>
        <translation>Az összefoglalót nem sikerült kinyomtatni.</translation>
    </message>
    <message>
        <source>Save the summary</source>
        <translation>Az összefoglaló mentése</translation>
    </message>
</context>
<context>
    <name>TeacherPanel</name>
    <message>
        <source>Progress in the lesson</source>
        <translation>Haladás a leckében</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Így van!</translation>
    </message>
</context>
</TS>
