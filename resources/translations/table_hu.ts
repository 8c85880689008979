<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Alsós</source>
        <translation>Az Alsós névjegye</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>Licences</source>
        <translation>Licencek</translation>
    </message>
    <message>
        <source>The card game of Budapest&apos;s coffee houses. It is free software under the MIT licence, and it never uses the network. It is built with Qt, which is used under the GNU LGPL, version 3. The licences of all its parts:</source>
        <translation>A pesti kávéházak kártyajátéka. Szabad szoftver, MIT-licenccel; a hálózatot soha nem használja. A Qt-re épül, amelyet a GNU LGPL 3. változata szerint használunk. Az összes alkotórész licence:</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>OK</source>
        <translation>Rendben</translation>
    </message>
</context>
<context>
    <name>Basics</name>
    <message>
        <source>&amp;New match</source>
        <translation>Új &amp;játszma</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>&amp;Kezdőképernyő</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Ki&amp;lépés</translation>
    </message>
    <message>
        <source>&amp;Previous trick</source>
        <translation>&amp;Előző ütés</translation>
    </message>
    <message>
        <source>&amp;Score sheet</source>
        <translation>E&amp;redménylap</translation>
    </message>
    <message>
        <source>Read out my &amp;hand</source>
        <translation>&amp;Lapjaim felolvasása</translation>
    </message>
    <message>
        <source>Read out the &amp;table</source>
        <translation>Az &amp;asztal felolvasása</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Beállítások…</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Némítás</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>Na&amp;gyobb betűk</translation>
    </message>
    <message>
        <source>Smaller &amp;text</source>
        <translation>&amp;Kisebb betűk</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Teljes képernyő</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Billentyűparancsok</translation>
    </message>
    <message>
        <source>&amp;About Alsós</source>
        <translation>Az Alsós &amp;névjegye</translation>
    </message>
    <message>
        <source>The computer plays as a beginner, because its search could not be loaded. Use an installer, or install again where there is a C compiler.</source>
        <translation>A gép kezdő szinten játszik, mert a keresőjét nem sikerült betölteni. Használd a telepítőt, vagy telepítsd újra olyan gépen, amelyen van C-fordító.</translation>
    </message>
    <message>
        <source>Talon: {cards}</source>
        <translation>Talon: {cards}</translation>
    </message>
</context>
<context>
    <name>Bets</name>
    <message>
        <source>game</source>
        <translation>parti</translation>
    </message>
    <message>
        <source>Take {points} points in tricks.</source>
        <translation>Üss legalább {points} pontot.</translation>
    </message>
    <message>
        <source>Score more points than each defender.</source>
        <translation>Gyűjts több pontot, mint bármelyik ellenjátékos.</translation>
    </message>
    <message>
        <source>Capture the trump alsó, IX and VII.</source>
        <translation>Vidd haza az adu alsót, kilencest és hetest.</translation>
    </message>
    <message>
        <source>Capture the trump ász, király and felső.</source>
        <translation>Vidd haza az adu ászt, királyt és felsőt.</translation>
    </message>
    <message>
        <source>Capture all four aces.</source>
        <translation>Vidd haza mind a négy ászt.</translation>
    </message>
    <message>
        <source>Reach {points} with tricks and melds.</source>
        <translation>Ütésekből és összefüggésekből {points} pont.</translation>
    </message>
    <message>
        <source>Win the last trick with the trump VII.</source>
        <translation>Vidd az utolsó ütést az adu hetessel.</translation>
    </message>
    <message>
        <source>Capture the six highest trumps.</source>
        <translation>Vidd haza a hat legerősebb adut.</translation>
    </message>
    <message>
        <source>Win every trick.</source>
        <translation>Vidd el az összes ütést.</translation>
    </message>
    <message>
        <source>Win no trick. No trumps, no melds.</source>
        <translation>Egyet se üss. Nincs se adu, se összefüggés.</translation>
    </message>
    <message>
        <source>Hold the béla, and win the game.</source>
        <translation>Nálad a béla, és megnyered a partit.</translation>
    </message>
    <message>
        <source>stake {stake}</source>
        <translation>tét: {stake}</translation>
    </message>
    <message>
        <source>early</source>
        <translation>kézből</translation>
    </message>
    <message>
        <source>made</source>
        <translation>sikerült</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>elbukott</translation>
    </message>
    <message>
        <source>{have} against {rival}</source>
        <translation>{have} : {rival}</translation>
    </message>
    <message>
        <source>no trick yet</source>
        <translation>eddig 0 ütés</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>a végén dől el</translation>
    </message>
    <message>
        <source>{have} of {need}</source>
        <translation>{have} / {need}</translation>
    </message>
    <message>
        <source>the declarer has {have} points against {rival}</source>
        <translation>a felvevőnek {have} pontja lett, vele szemben {rival} áll</translation>
    </message>
    <message>
        <source>{have} points, {need} needed</source>
        <translation>{have} pont lett, {need} kellett</translation>
    </message>
    <message>
        <source>every card of it was captured</source>
        <translation>minden lapja megvan</translation>
    </message>
    <message>
        <source>not captured: {cards}</source>
        <translation>hiányzik: {cards}</translation>
    </message>
    <message>
        <source>{have} of the {need} tricks</source>
        <translation>{need} ütésből {have}</translation>
    </message>
    <message>
        <source>the declarer won no trick</source>
        <translation>a felvevő egyet sem ütött</translation>
    </message>
    <message>
        <source>the declarer won a trick</source>
        <translation>a felvevő ütött</translation>
    </message>
    <message>
        <source>the trump VII won the last trick</source>
        <translation>az adu hetes vitte az utolsó ütést</translation>
    </message>
    <message>
        <source>the trump VII did not win the last trick</source>
        <translation>nem az adu hetes vitte az utolsó ütést</translation>
    </message>
    <message>
        <source>the other side folded</source>
        <translation>az ellenfél feladta</translation>
    </message>
    <message>
        <source>its side folded</source>
        <translation>a bemondó oldala feladta</translation>
    </message>
</context>
<context>
    <name>BetsModel</name>
    <message>
        <source>{name} (doubled)</source>
        <translation>{name} (kontrázva)</translation>
    </message>
    <message>
        <source>{name} (redoubled)</source>
        <translation>{name} (rekontrázva)</translation>
    </message>
    <message>
        <source>already sure</source>
        <translation>már biztos</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Tét</translation>
    </message>
</context>
<context>
    <name>Bidding</name>
    <message>
        <source>The {card} is turned up. Will you play with its suit?</source>
        <translation>A felütött lap a {card}. Bemész erre a színre?</translation>
    </message>
    <message>
        <source>Nobody has bid. Will you undertake to win no trick?</source>
        <translation>Senki sem licitált. Vállalod, hogy egyet sem ütsz?</translation>
    </message>
    <message>
        <source>{name} has bid {bid}. Will you bid higher?</source>
        <translation>{name} licitje: {bid}. Mondasz nagyobbat?</translation>
    </message>
    <message>
        <source>Nobody took the turned-up suit. Will you name another?</source>
        <translation>A felütött színre senki sem ment be. Mondasz másikat?</translation>
    </message>
    <message>
        <source>Will you make an extra bet before your last {count} cards?</source>
        <translation>Bemondasz valamit, mielőtt felveszed a többi {count} lapodat?</translation>
    </message>
</context>
<context>
    <name>BiddingDialog</name>
    <message>
        <source>Leave it. If everyone passes, another suit may be bid.</source>
        <translation>Nem kérem. Ha mindenki passzol, más színt lehet mondani.</translation>
    </message>
    <message>
        <source>If everyone passes, klopitzky is played.</source>
        <translation>Ha mindenki passzol, klopitzky következik.</translation>
    </message>
    <message>
        <source>Each bid listed beats those before it. The highest bidder is the declarer.</source>
        <translation>A sorban mindegyik erősebb az előzőnél. Aki a legnagyobbat mondja, az a felvevő.</translation>
    </message>
    <message>
        <source>Trumps: {suit}. As declarer you must score the most points.</source>
        <translation>Adu a {suit}. Felvevőként neked kell a legtöbb pontot szerezned.</translation>
    </message>
    <message>
        <source>As trumps.</source>
        <translation>Ez lesz az adu.</translation>
    </message>
    <message>
        <source>No suit beats another.</source>
        <translation>Adu nélkül.</translation>
    </message>
</context>
<context>
    <name>CardLists</name>
    <message>
        <source>Your cards</source>
        <translation>A lapjaid</translation>
    </message>
    <message>
        <source>The trick</source>
        <translation>Az ütés</translation>
    </message>
    <message>
        <source>Talon</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Cards face down: {count}</source>
        <translation>{count} lefordított lap</translation>
    </message>
    <message>
        <source>{card}; not allowed now</source>
        <translation>{card}; most nem tehető</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>1 point</source>
        <translation>1 pont</translation>
    </message>
    <message>
        <source>{count} points</source>
        <translation>{count} pont</translation>
    </message>
    <message>
        <source>trump, {points}</source>
        <translation>adu, {points}</translation>
    </message>
    <message>
        <source>{points}, or {more} as a trump</source>
        <translation>{points}, aduként {more}</translation>
    </message>
    <message>
        <source>thrown in</source>
        <translation>bedobva</translation>
    </message>
    <message>
        <source>Trumps: {suit}</source>
        <translation>Adu: {suit}</translation>
    </message>
    <message>
        <source>Highest first: {ranks}</source>
        <translation>Erősorrend: {ranks}</translation>
    </message>
    <message>
        <source>Trumps, highest first: {trumps}. Other suits: {ranks}</source>
        <translation>Az aduk erősorrendje: {trumps}. A többi színé: {ranks}</translation>
    </message>
    <message>
        <source>vannak (4 × {rank})</source>
        <translation>vannak (négy {rank})</translation>
    </message>
    <message>
        <source>{kind} to the {card}</source>
        <translation>{kind} ({card})</translation>
    </message>
    <message>
        <source>The király and felső of trumps.</source>
        <translation>Az adu király és felső.</translation>
    </message>
    <message>
        <source>Four cards of one rank.</source>
        <translation>Négy azonos értékű lap.</translation>
    </message>
    <message>
        <source>{count} cards in a row in one suit.</source>
        <translation>{count} egymást követő lap egy színből.</translation>
    </message>
    <message>
        <source>{kind}, {rank} high</source>
        <translation>{kind}, a teteje {rank}</translation>
    </message>
    <message>
        <source>{kind} in trumps, {rank} high</source>
        <translation>adu {kind}, a teteje {rank}</translation>
    </message>
</context>
<context>
    <name>CardsModel</name>
    <message>
        <source>To be picked up after the bidding</source>
        <translation>Ezeket a licit után kell felvenni</translation>
    </message>
    <message>
        <source>Tricks won. Click to see the previous trick.</source>
        <translation>Az elvitt ütések. Kattints ide az előző ütésért.</translation>
    </message>
</context>
<context>
    <name>CardsPage</name>
    <message>
        <source>Cards</source>
        <translation>Kártya</translation>
    </message>
    <message>
        <source>Strongest first</source>
        <translation>Elöl a legerősebb</translation>
    </message>
    <message>
        <source>Weakest first</source>
        <translation>Elöl a leggyengébb</translation>
    </message>
    <message>
        <source>In sequence, as for melds</source>
        <translation>Sorban, ahogy az összefüggésekben</translation>
    </message>
    <message>
        <source>Order in my hand</source>
        <translation>Lapjaim sorrendje</translation>
    </message>
    <message>
        <source>Tell pattern</source>
        <translation>Magyar kártya (Tell-minta)</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Nagybetűs</translation>
    </message>
    <message>
        <source>My own pictures</source>
        <translation>Saját képeim</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pakli</translation>
    </message>
    <message>
        <source>Name the cards in their corners</source>
        <translation>A lap neve a sarkában</translation>
    </message>
    <message>
        <source>Choose a folder of my own pictures…</source>
        <translation>Saját képek mappájának kiválasztása…</translation>
    </message>
    <message>
        <source>Folder of card pictures</source>
        <translation>A kártyaképek mappája</translation>
    </message>
    <message>
        <source>Your pictures cannot be found. Choose their folder again.</source>
        <translation>A saját képek nem találhatók. Válaszd ki újra a mappájukat.</translation>
    </message>
</context>
<context>
    <name>EarlyFigureDialog</name>
    <message>
        <source>No extra bet. This is the usual choice.</source>
        <translation>Nem mondasz be semmit. Legtöbbször ez a jó.</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>You hold the {key}, so you may swap it with the talon.</source>
        <translation>Nálad van a {key}, így cserélhetsz a talonnal.</translation>
    </message>
    <message>
        <source>Click a card that is no trump. It goes under the talon.</source>
        <translation>Kattints egy lapra, amely nem adu. Ez kerül a talonba.</translation>
    </message>
    <message>
        <source>Cards to discard: {count}.</source>
        <translation>Még {count} lapot kell letenned.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Tegyél le egy lapot</translation>
    </message>
</context>
<context>
    <name>ExchangeDialog</name>
    <message>
        <source>Take the {under} and the {top}, then discard a card that is no trump.</source>
        <translation>Tiéd a {under} és a {top}, aztán leteszel egy lapot, amely nem adu.</translation>
    </message>
    <message>
        <source>Take the {under}, the {top} and the trumps and aces that turn up in the talon, then discard as many as are too many.</source>
        <translation>Tiéd a {under}, a {top} és a talonból felforduló aduk és ászok, aztán leteszed a fölös lapokat.</translation>
    </message>
    <message>
        <source>Take the {under}.</source>
        <translation>Tiéd a {under}.</translation>
    </message>
    <message>
        <source>Keep your cards.</source>
        <translation>Megtartod a lapjaidat.</translation>
    </message>
</context>
<context>
    <name>FiguresDialog</name>
    <message>
        <source>Tick what you want to say, if anything.</source>
        <translation>Jelöld be, mit mondasz be. Nem kötelező.</translation>
    </message>
    <message>
        <source>Hopeless; in the talon: {cards}.</source>
        <translation>Esélytelen; talonban: {cards}.</translation>
    </message>
    <message>
        <source>Hopeless: it can no longer be made.</source>
        <translation>Esélytelen: már nem sikerülhet.</translation>
    </message>
    <message>
        <source>You bet that {name} fails.</source>
        <translation>Szerinted {name} elbukja.</translation>
    </message>
    <message>
        <source>You bet that {name} succeeds.</source>
        <translation>Szerinted {name} megcsinálja.</translation>
    </message>
    <message>
        <source>You stand by your bet.</source>
        <translation>Szerinted mégis megcsinálod.</translation>
    </message>
    <message>
        <source>An early one counts fourfold.</source>
        <translation>Kézből a kontra négyszerezi a tétet.</translation>
    </message>
    <message>
        <source>Announce</source>
        <translation>Bemondom</translation>
    </message>
    <message>
        <source>If a bet fails, the other side writes its stake.</source>
        <translation>Ami elbukik, annak a tétjét az ellenfél írja.</translation>
    </message>
    <message>
        <source>Back to the cards</source>
        <translation>Vissza a lapokhoz</translation>
    </message>
    <message>
        <source>These are extra bets. Making none is usual.</source>
        <translation>Jelöld be, mit mondasz be. Nem kötelező.</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>Folder:</source>
        <translation>Mappa:</translation>
    </message>
    <message>
        <source>Kind of file:</source>
        <translation>Fájltípus:</translation>
    </message>
</context>
<context>
    <name>FirstTrickStrip</name>
    <message>
        <source>Figures and kontra…</source>
        <translation>Figurák, kontra…</translation>
    </message>
</context>
<context>
    <name>Gyerunk</name>
    <message>
        <source>Before the second trick: will you double every bet?</source>
        <translation>Mielőtt folytatjátok: megduplázol minden tétet?</translation>
    </message>
    <message>
        <source>{name} proposes to double every bet.</source>
        <translation>{name} minden tétet meg akar duplázni.</translation>
    </message>
</context>
<context>
    <name>GyerunkDialog</name>
    <message>
        <source>Play on at the present stakes.</source>
        <translation>A mostani téttel játszotok tovább.</translation>
    </message>
    <message>
        <source>Propose to double every bet. The other side may fold instead.</source>
        <translation>Minden tét megduplázását ajánlod. Az ellenfél ehelyett feladhatja.</translation>
    </message>
    <message>
        <source>Play on at double stakes.</source>
        <translation>Dupla téttel játszotok tovább.</translation>
    </message>
    <message>
        <source>Give up the deal at the present stakes.</source>
        <translation>Feladod a leosztást a mostani téttel.</translation>
    </message>
    <message>
        <source>Accept, and propose to double once more.</source>
        <translation>Elfogadod, és újabb duplázást ajánlasz.</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>New match</source>
        <translation>Új játszma</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Hárman</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Játékosok</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Ellenfél</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>The card game of Budapest&apos;s coffee houses</source>
        <translation>A pesti kávéházak kártyajátéka</translation>
    </message>
    <message>
        <source>With your own changes.</source>
        <translation>Saját szabályaiddal játszol.</translation>
    </message>
    <message>
        <source>Even larger</source>
        <translation>Még nagyobb</translation>
    </message>
    <message>
        <source>Normal text</source>
        <translation>Kisebb betűk</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Nagyobb betűk</translation>
    </message>
</context>
<context>
    <name>Melds</name>
    <message>
        <source>Declare with my card: {melds}</source>
        <translation>A lapommal bemondom: {melds}</translation>
    </message>
    <message>
        <source>It doubles the game&apos;s stake, win or lose.</source>
        <translation>Megduplázza a parti tétjét, akár nyersz, akár vesztesz.</translation>
    </message>
    <message>
        <source>They add to your points, unless someone declares a better one.</source>
        <translation>A pontjaidhoz számítanak, hacsak valaki nem mond jobbat.</translation>
    </message>
    <message>
        <source>{name} declared: {claim}.</source>
        <translation>{name} bemondása: {claim}.</translation>
    </message>
</context>
<context>
    <name>MeldsDialog</name>
    <message>
        <source>Mehet: I let it stand</source>
        <translation>Mehet</translation>
    </message>
    <message>
        <source>Declare nothing</source>
        <translation>Nem mondom be</translation>
    </message>
    <message>
        <source>Nem mehet: mine is better</source>
        <translation>Nem mehet!</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>Bemondom</translation>
    </message>
    <message>
        <source>Too low.</source>
        <translation>Ez kevés.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Játék</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Asztal</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Kibic</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Tanulás</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Eredmények</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Beállítások</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Súgó</translation>
    </message>
</context>
<context>
    <name>PackGrid</name>
    <message>
        <source>The cards of the pack</source>
        <translation>A pakli lapjai</translation>
    </message>
    <message>
        <source>back</source>
        <translation>hátlap</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>hibás</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>hiányzik</translation>
    </message>
</context>
<context>
    <name>PackPreview</name>
    <message>
        <source>My own pictures</source>
        <translation>Saját képeim</translation>
    </message>
    <message>
        <source>Use these cards</source>
        <translation>Ezekkel játszom</translation>
    </message>
    <message>
        <source>Reading the pictures…</source>
        <translation>A képek beolvasása…</translation>
    </message>
    <message>
        <source>The pictures cannot be copied to the folder of saved games ({cause}).</source>
        <translation>A képeket nem sikerült a mentett játékok mappájába másolni ({cause}).</translation>
    </message>
    <message>
        <source>This folder cannot be opened ({cause}).</source>
        <translation>Ezt a mappát nem lehet megnyitni ({cause}).</translation>
    </message>
    <message>
        <source>No card pictures were found in this folder.</source>
        <translation>Ebben a mappában nincs kártyakép.</translation>
    </message>
    <message>
        <source>Too few of the pictures in this folder are named as cards ({named} of {all}), so none was taken.</source>
        <translation>A mappa képei közül túl kevés viseli egy lap nevét ({all} közül {named}), ezért egyik sem került a pakliba.</translation>
    </message>
    <message>
        <source>Is each picture the card that is named under it?</source>
        <translation>Minden képen az a lap van, amelyiknek a neve alatta áll?</translation>
    </message>
    <message>
        <source>The back</source>
        <translation>Hátlap</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Name each picture by its suit and rank, like makk-also.jpg, UEichel.jpg, zaludy-7.png or Acorns/ace.jpg, and the back as back.png.</source>
        <translation>A képek nevében a lap színe és értéke legyen, például makk-also.jpg, Zöld VII.png vagy Tök/ász.jpg; a hátlap neve hatlap.png. Angol, német és cseh név is jó.</translation>
    </message>
    <message>
        <source>All 32 cards were found.</source>
        <translation>Mind a 32 lap megvan.</translation>
    </message>
    <message>
        <source>Cards found: {count} of 32. The Tell pack supplies the rest.</source>
        <translation>A 32 lapból {count} van meg. A többit a beépített pakliból pótoljuk.</translation>
    </message>
    <message>
        <source>These cards are missing, so the Tell pack supplies them: {cards}.</source>
        <translation>Hiányzik, ezért a beépített pakliból pótoljuk: {cards}.</translation>
    </message>
    <message>
        <source>These card pictures are cut short, damaged, or not PNG, JPEG or SVG: {files}</source>
        <translation>Ezek a kártyaképek csonkák, sérültek, vagy nem PNG-, JPEG- vagy SVG-fájlok: {files}</translation>
    </message>
    <message>
        <source>These pictures are left out, as their names tell no card: {files}</source>
        <translation>Ezek a képek kimaradnak, mert a nevükből nem derül ki, melyik lapok: {files}</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>You</source>
        <translation>Te</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Kezdő</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Klubjátékos</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Mester</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Házi</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Kávéházi</translation>
    </message>
    <message>
        <source>A single deal</source>
        <translation>Egyetlen leosztás</translation>
    </message>
    <message>
        <source>A match of {deals} deals</source>
        <translation>A játszma {deals} leosztásból áll</translation>
    </message>
    <message>
        <source>A match to {target} points</source>
        <translation>A játszma {target} pontig tart</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} és {last}</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Result of the match</source>
        <translation>A játszma eredménye</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>Következő leosztás</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>Kezdőképernyő</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Új játszma</translation>
    </message>
    <message>
        <source>{question}: answer this first</source>
        <translation>{question}: előbb erre válaszolj!</translation>
    </message>
</context>
<context>
    <name>Processor</name>
    <message>
        <source>This processor is too old for a part of the program (NumPy). The computer plays as a beginner, and the coach cannot work things out.</source>
        <translation>Ez a processzor túl régi a program egyik részéhez (NumPy). A gép kezdő szinten játszik, és a kibic sem tud számolni.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>The deal is over.</source>
        <translation>A leosztás véget ért.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Még nem te következel.</translation>
    </message>
    <message>
        <source>That cannot be done at this stage of the deal.</source>
        <translation>Ezt a leosztásnak ebben a szakaszában nem lehet.</translation>
    </message>
    <message>
        <source>That card is not in the hand.</source>
        <translation>Ez a lap nincs a kézben.</translation>
    </message>
    <message>
        <source>You still hold a {led}, so you must follow suit.</source>
        <translation>Van még nálad {led}, ezért színre színt kell tenned.</translation>
    </message>
    <message>
        <source>You hold no {led}, so you must play a trump: {trump}.</source>
        <translation>Nincs nálad {led}, ezért adut kell tenned. Az adu a {trump}.</translation>
    </message>
    <message>
        <source>You announced ultimó, so you must keep the trump VII as long as you can.</source>
        <translation>Ultimót mondtál, ezért az adu hetest tartanod kell, amíg csak lehet.</translation>
    </message>
    <message>
        <source>A bid must be higher than the last one.</source>
        <translation>A licitnek nagyobbnak kell lennie az előzőnél.</translation>
    </message>
    <message>
        <source>The indicator&apos;s suit cannot be bid in the second round.</source>
        <translation>A felütött lap színét a második körben nem lehet mondani.</translation>
    </message>
    <message>
        <source>Only the lowest trump that is not face up on the talon may be swapped.</source>
        <translation>Csak a legkisebb olyan aduval lehet cserélni, amely nem látszik a talonon.</translation>
    </message>
    <message>
        <source>The top card can be taken only if it is a trump or an ace.</source>
        <translation>A talon felső lapja csak akkor vihető el, ha adu vagy ász.</translation>
    </message>
    <message>
        <source>A trump may not be discarded.</source>
        <translation>Adut nem szabad letenni.</translation>
    </message>
    <message>
        <source>That meld is not in the hand.</source>
        <translation>Ez az összefüggés nincs a kézben.</translation>
    </message>
    <message>
        <source>The best meld must beat the one that was declared before it.</source>
        <translation>A legjobb összefüggésnek erősebbnek kell lennie az előtte bemondottnál.</translation>
    </message>
    <message>
        <source>Melds are declared only once.</source>
        <translation>Az összefüggéseket csak egyszer lehet bemondani.</translation>
    </message>
    <message>
        <source>That figure cannot be announced in this round.</source>
        <translation>Ezt a figurát ebben a körben nem lehet bemondani.</translation>
    </message>
    <message>
        <source>A player announces a figure only once.</source>
        <translation>Egy figurát mindenki csak egyszer mondhat be.</translation>
    </message>
    <message>
        <source>That figure needs a trump suit.</source>
        <translation>Ehhez a figurához adu kell.</translation>
    </message>
    <message>
        <source>Ultimó needs the trump VII in hand.</source>
        <translation>Az ultimóhoz kézben kell lennie az adu hetesnek.</translation>
    </message>
    <message>
        <source>Kassza needs the béla in hand.</source>
        <translation>A kasszához kézben kell lennie a bélának.</translation>
    </message>
    <message>
        <source>Abszolút may not come with százas in one round, nor after it.</source>
        <translation>Abszolútot nem lehet a százassal egy körben mondani, sem utána.</translation>
    </message>
    <message>
        <source>Betli must be the declarer&apos;s first word, before any figure.</source>
        <translation>A betli csak a felvevő első szava lehet, minden figura előtt.</translation>
    </message>
    <message>
        <source>There are no figures in betli.</source>
        <translation>Betliben nincsenek figurák.</translation>
    </message>
    <message>
        <source>Nobody has announced that.</source>
        <translation>Ezt senki sem mondta be.</translation>
    </message>
    <message>
        <source>It is the other side&apos;s turn to double that bet.</source>
        <translation>Ezt a tétet most az ellenfél duplázhatja.</translation>
    </message>
    <message>
        <source>That bet cannot be doubled again.</source>
        <translation>Ezt a tétet nem lehet tovább duplázni.</translation>
    </message>
    <message>
        <source>There can be no more raises.</source>
        <translation>Többet nem lehet emelni.</translation>
    </message>
    <message>
        <source>Your partner plays on, so you cannot fold.</source>
        <translation>A társad továbbjátszik, ezért nem adhatod fel.</translation>
    </message>
    <message>
        <source>Your {meld} does not beat what {name} declared.</source>
        <translation>Nálad {meld} van, de ez nem üti {name} bemondását.</translation>
    </message>
    <message>
        <source>{name} is next…</source>
        <translation>{name} következik…</translation>
    </message>
    <message>
        <source>You lead: click a card, or drag it to the middle.</source>
        <translation>Te hívsz: kattints egy lapra, vagy húzd középre.</translation>
    </message>
    <message>
        <source>Your turn: follow suit with {led}.</source>
        <translation>Te jössz: a hívott szín a {led}.</translation>
    </message>
    <message>
        <source>Your turn: you hold no {led}, so play a trump.</source>
        <translation>Te jössz: nincs nálad {led}, adut kell tenned.</translation>
    </message>
    <message>
        <source>Your turn: you hold no {led}, so play any card.</source>
        <translation>Te jössz: nincs nálad {led}, bármit tehetsz.</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Deals played: {played} of {deals}</source>
        <translation>Lejátszott leosztások: {played} / {deals}</translation>
    </message>
    <message>
        <source>Score: the first to {target} wins</source>
        <translation>A játszma állása (cél: {target})</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Eredménylap</translation>
    </message>
    <message>
        <source>{name} has won the match</source>
        <translation>{name} nyerte a játszmát</translation>
    </message>
    <message>
        <source>The match ends in a tie: {name}</source>
        <translation>A játszma döntetlen: {name}</translation>
    </message>
    <message>
        <source>You have won the match!</source>
        <translation>Megnyerted a játszmát!</translation>
    </message>
    <message>
        <source>The previous trick</source>
        <translation>Az előző ütés</translation>
    </message>
</context>
<context>
    <name>ScoreSheetModel</name>
    <message>
        <source>Bonus</source>
        <translation>Jutalom</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Összesen</translation>
    </message>
</context>
<context>
    <name>SeatsModel</name>
    <message>
        <source>declarer</source>
        <translation>felvevő</translation>
    </message>
    <message>
        <source>dealer</source>
        <translation>osztó</translation>
    </message>
    <message>
        <source>tricks: {count}</source>
        <translation>{count} ütés</translation>
    </message>
    <message>
        <source>{count} pts</source>
        <translation>{count} pont</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Settings</source>
        <translation>Beállítások</translation>
    </message>
</context>
<context>
    <name>Settlement</name>
    <message>
        <source>Nobody bid</source>
        <translation>Senki sem licitált</translation>
    </message>
    <message>
        <source>You won this deal</source>
        <translation>Ezt a leosztást megnyerted</translation>
    </message>
    <message>
        <source>You lost this deal</source>
        <translation>Ezt a leosztást elvesztetted</translation>
    </message>
    <message>
        <source>This deal ends even</source>
        <translation>Ez a leosztás döntetlen</translation>
    </message>
    <message>
        <source>The deal is thrown in without score.</source>
        <translation>A lapokat bedobjátok, senki sem ír.</translation>
    </message>
</context>
<context>
    <name>SettlementDialog</name>
    <message>
        <source>{reason}. Stake: {arithmetic}, scored by: {names}</source>
        <translation>{reason}. Tét: {arithmetic}. Írja: {names}</translation>
    </message>
    <message>
        <source>Scored in this deal</source>
        <translation>Felírt pontok</translation>
    </message>
    <message>
        <source>Tricks won</source>
        <translation>Ütések száma</translation>
    </message>
    <message>
        <source>In klopitzky everyone writes who did not win the most tricks.</source>
        <translation>Klopitzkyben mindenki ír, aki nem a legtöbbet ütötte.</translation>
    </message>
    <message>
        <source>Cards in tricks</source>
        <translation>Ütések értéke</translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation>Utolsó ütés</translation>
    </message>
    <message>
        <source>Melds</source>
        <translation>Összefüggések</translation>
    </message>
    <message>
        <source>Points in all</source>
        <translation>Összes pont</translation>
    </message>
</context>
<context>
    <name>Shortcuts</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Billentyűparancsok</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Choose a card</source>
        <translation>Lap kiválasztása</translation>
    </message>
    <message>
        <source>Choose an answer</source>
        <translation>Válasz kiválasztása</translation>
    </message>
    <message>
        <source>Play the card, confirm a dialog, or end a pause</source>
        <translation>A lap kijátszása, a válasz megerősítése vagy a szünet átugrása</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Szóköz</translation>
    </message>
    <message>
        <source>Tick or press what has the blue frame</source>
        <translation>A kék keretes elem bejelölése vagy megnyomása</translation>
    </message>
    <message>
        <source>Move the blue frame</source>
        <translation>A kék keret léptetése</translation>
    </message>
    <message>
        <source>Put a dragged card back, or close the previous trick or the score sheet</source>
        <translation>A húzott lap visszatétele, az előző ütés vagy az eredménylap bezárása</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>None yet</source>
        <translation>Még nincs</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Bemondások</translation>
    </message>
    <message>
        <source>What was said and played</source>
        <translation>Ami elhangzott, és ami kiment</translation>
    </message>
    <message>
        <source>Deal no. {number}</source>
        <translation>Leosztás: {number}</translation>
    </message>
</context>
<context>
    <name>Slate</name>
    <message>
        <source>Score sheet</source>
        <translation>Eredménylap</translation>
    </message>
</context>
<context>
    <name>TableDialog</name>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Point at a choice to see what it means.</source>
        <translation>Vidd rá az egeret, és megtudod, mit jelent.</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Table</source>
        <translation>Asztal</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>A számítógép nyelve</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Nyelv</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normál</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Nagy</translation>
    </message>
    <message>
        <source>Very large</source>
        <translation>Nagyon nagy</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Betűméret</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Azonnali</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Gyors</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lassú</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Sebesség</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Zöld</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Kék</translation>
    </message>
    <message>
        <source>Wine red</source>
        <translation>Bordó</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Szürke</translation>
    </message>
    <message>
        <source>Baize</source>
        <translation>Posztó</translation>
    </message>
    <message>
        <source>Play my card for me when only one is allowed</source>
        <translation>Ha csak egy lapot tehetek, menjen ki magától</translation>
    </message>
    <message>
        <source>Mute the sounds</source>
        <translation>Hangok némítása</translation>
    </message>
</context>
<context>
    <name>TableScene</name>
    <message>
        <source>Talon</source>
        <translation>Talon</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>Kártyaasztal</translation>
    </message>
</context>
<context>
    <name>Talk</name>
    <message>
        <source>Bidding</source>
        <translation>Licit</translation>
    </message>
    <message>
        <source>Bidding, second round</source>
        <translation>Licit, második kör</translation>
    </message>
    <message>
        <source>Bidding for betli</source>
        <translation>Betlilicit</translation>
    </message>
    <message>
        <source>Early figures</source>
        <translation>Bemondás kézből</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Siberelés</translation>
    </message>
    <message>
        <source>Melds</source>
        <translation>Összefüggések</translation>
    </message>
    <message>
        <source>Figures and kontra</source>
        <translation>Figurák és kontra</translation>
    </message>
    <message>
        <source>First trick</source>
        <translation>Első ütés</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Ütések</translation>
    </message>
    <message>
        <source>{kontra} to {the_bet}</source>
        <translation>{kontra} {the_bet}</translation>
    </message>
    <message>
        <source>Discard the {card}</source>
        <translation>Letenni: {card}</translation>
    </message>
    <message>
        <source>I swap</source>
        <translation>Cserélek</translation>
    </message>
    <message>
        <source>I swap for both</source>
        <translation>Mindkettőt kérem</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passz</translation>
    </message>
    <message>
        <source>I take it</source>
        <translation>Bemegyek</translation>
    </message>
    <message>
        <source>I fold</source>
        <translation>Feladom</translation>
    </message>
    <message>
        <source>I accept</source>
        <translation>Tartom</translation>
    </message>
    <message>
        <source>I raise</source>
        <translation>Emelek</translation>
    </message>
    <message>
        <source>Mehet (yours is good).</source>
        <translation>Mehet.</translation>
    </message>
    <message>
        <source>No swap.</source>
        <translation>Nincs csere.</translation>
    </message>
    <message>
        <source>No meld.</source>
        <translation>Nincs bemondásom.</translation>
    </message>
    <message>
        <source>Nem mehet (mine is better)!</source>
        <translation>Nem mehet!</translation>
    </message>
    <message>
        <source>No exchange: the talon&apos;s top card is no trump and no ace.</source>
        <translation>Csere nincs, mert a talon felső lapja se nem adu, se nem ász.</translation>
    </message>
    <message>
        <source>{name}: both cards of the béla played, {points}</source>
        <translation>{name}: a béla mindkét lapja kiment, {points}</translation>
    </message>
    <message>
        <source>one card discarded</source>
        <translation>egy lap a talonba</translation>
    </message>
    <message>
        <source>Everyone picks up the rest of their cards.</source>
        <translation>Mindenki felveszi a többi lapját.</translation>
    </message>
    <message>
        <source>No exchange: another suit is trumps.</source>
        <translation>Csere nincs, mert más szín lett az adu.</translation>
    </message>
    <message>
        <source>{name}: {gave} given, {took} taken</source>
        <translation>{name}: {gave} helyett {took}</translation>
    </message>
    <message>
        <source>Melds that count ({name}): {melds}</source>
        <translation>{name} – ez számít: {melds}</translation>
    </message>
    <message>
        <source>The béla doubles the game&apos;s stake.</source>
        <translation>A béla megduplázza a parti tétjét.</translation>
    </message>
    <message>
        <source>Trick: {name}</source>
        <translation>{name}: ütés</translation>
    </message>
</context>
</TS>
