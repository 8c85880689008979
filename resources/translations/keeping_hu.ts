<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>Autosave</name>
    <message>
        <source>The game is being saved again.</source>
        <translation>A mentés újra működik.</translation>
    </message>
    <message>
        <source>{title} (not saving)</source>
        <translation>{title} (nincs mentés)</translation>
    </message>
    <message>
        <source>The earlier match is kept. You can finish it from Unfinished matches.</source>
        <translation>Az előző játszmát félretettük. Később folytathatod: Játék ▸ Félbehagyott játszmák.</translation>
    </message>
    <message>
        <source>The file of your saved games is damaged.</source>
        <translation>A mentett játszmáidat tartalmazó fájl megsérült.</translation>
    </message>
    <message>
        <source>Nothing was deleted. The damaged file is kept here:</source>
        <translation>Semmit sem töröltünk. A sérült fájlt ide tettük félre:</translation>
    </message>
    <message>
        <source>The file of your saved games is missing.</source>
        <translation>A mentett játszmáidat tartalmazó fájl hiányzik.</translation>
    </message>
    <message>
        <source>There is no good backup, so the history starts afresh.</source>
        <translation>Ép biztonsági másolat nincs, ezért tiszta lappal indulunk.</translation>
    </message>
    <message>
        <source>There is a good backup. It was made on {when}.</source>
        <translation>Van ép biztonsági másolat, ekkor készült: {when}.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Másolat visszaállítása</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Kezdés tiszta lappal</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Mentett játszmák</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>A biztonsági másolatot visszaállítottuk.</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>yes</source>
        <translation>igen</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Dátum</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontok</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Segítséggel</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Játszma</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Leosztások</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Eredmény</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Szint</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Sorszám</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Your role</source>
        <translation>Szereped</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>A neved</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>A te pontjaid</translation>
    </message>
    <message>
        <source>Opponent {seat}</source>
        <translation>{seat}. ellenfél</translation>
    </message>
    <message>
        <source>Opponent {seat}&apos;s level</source>
        <translation>{seat}. ellenfél szintje</translation>
    </message>
    <message>
        <source>Opponent {seat}&apos;s score</source>
        <translation>{seat}. ellenfél pontjai</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nem</translation>
    </message>
</context>
<context>
    <name>DealListing</name>
    <message>
        <source>Deals</source>
        <translation>Leosztások</translation>
    </message>
    <message>
        <source>Find a deal number</source>
        <translation>Keresés sorszám szerint</translation>
    </message>
    <message>
        <source>One match only: show all</source>
        <translation>Csak egy játszma látszik: mutasd mindet</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Visszanézés</translation>
    </message>
    <message>
        <source>Play these cards again</source>
        <translation>Újra ezekkel a lapokkal</translation>
    </message>
    <message>
        <source>Save record…</source>
        <translation>Mentés fájlba…</translation>
    </message>
    <message>
        <source>Deals: {count}</source>
        <translation>{count} leosztás</translation>
    </message>
</context>
<context>
    <name>DealNumberDialog</name>
    <message>
        <source>Play deal number</source>
        <translation>Leosztás sorszám szerint</translation>
    </message>
    <message>
        <source>Rules and players</source>
        <translation>Szabályok és játékosok</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>A leosztás sorszáma</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Osztás</translation>
    </message>
    <message>
        <source>With the same number of players, a number gives the same cards on every computer. Send one to a friend, and compare your scores.</source>
        <translation>Ha ugyanannyian játszanak, egy sorszám minden gépen ugyanazokat a lapokat adja. Küldj el egyet a barátodnak, és vessétek össze az eredményt!</translation>
    </message>
    <message>
        <source>Type a whole number from 1 to {highest}.</source>
        <translation>Írj be egy egész számot 1 és {highest} között.</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Choose a folder for the records</source>
        <translation>Válaszd ki, melyik mappába kerüljenek a játszmák</translation>
    </message>
    <message>
        <source>CSV for Hungarian Excel, with semicolons</source>
        <translation>CSV magyar Excelhez, pontosvesszővel</translation>
    </message>
    <message>
        <source>CSV for English Excel, with commas</source>
        <translation>CSV angol Excelhez, vesszővel</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Mentés táblázatba</translation>
    </message>
    <message>
        <source>The export is cancelled.</source>
        <translation>A mentést megszakítottad.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Mentés folyamatban…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>A record shows every card. If you export now, the statistics will count the deals that you have not finished as played with help.</source>
        <translation>A mentett fájlban minden lap látszik. Ha most mented ki a játszmákat, a be nem fejezett leosztásaid a statisztikában segítséggel játszottnak számítanak.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>Matches exported: {count}. They are in this folder:</source>
        <translation>{count} játszmát mentettünk ebbe a mappába:</translation>
    </message>
    <message>
        <source>Damaged matches that were left out: {count}.</source>
        <translation>{count} sérült játszma kimaradt.</translation>
    </message>
    <message>
        <source>The saved games cannot be read ({reason}).</source>
        <translation>A mentett játszmákat nem sikerült beolvasni ({reason}).</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Deal {deal}, action {action}: {cause}</source>
        <translation>{deal}. leosztás, {action}. lépés: {cause}</translation>
    </message>
    <message>
        <source>Deal {deal}: {cause}</source>
        <translation>{deal}. leosztás: {cause}</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Nincs ilyen fájl.</translation>
    </message>
    <message>
        <source>The system refused to read it ({what}).</source>
        <translation>A rendszer nem engedte beolvasni ({what}).</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Üres.</translation>
    </message>
    <message>
        <source>It is larger than the limit of {what} MB.</source>
        <translation>Túl nagy: legfeljebb {what} MB lehet.</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of {what} levels.</source>
        <translation>Túl mély a szerkezete: legfeljebb {what} szint lehet benne.</translation>
    </message>
    <message>
        <source>It has more deals than the limit of {what}.</source>
        <translation>Túl sok benne a leosztás: legfeljebb {what} lehet.</translation>
    </message>
    <message>
        <source>It is not an Alsós record.</source>
        <translation>Ez nem Alsós-játszma.</translation>
    </message>
    <message>
        <source>It is cut short: the end is missing.</source>
        <translation>Csonka: hiányzik a vége.</translation>
    </message>
    <message>
        <source>Its text is garbled at line {what}, column {value}.</source>
        <translation>Hibás a szövege: {what}. sor, {value}. karakter.</translation>
    </message>
    <message>
        <source>It holds more than one record.</source>
        <translation>Egynél több játszma van benne.</translation>
    </message>
    <message>
        <source>It needs a newer Alsós (format {what}).</source>
        <translation>Újabb Alsós kell hozzá ({what}. formátum).</translation>
    </message>
    <message>
        <source>The entry “{what}” is missing.</source>
        <translation>Hiányzik ez a mező: „{what}”.</translation>
    </message>
    <message>
        <source>The entry “{what}” has two different values.</source>
        <translation>Ennek a mezőnek két különböző értéke van: „{what}”.</translation>
    </message>
    <message>
        <source>The entry “{what}” cannot be {value}.</source>
        <translation>Hibás mező: „{what}”. Nem lehet ez az értéke: {value}.</translation>
    </message>
    <message>
        <source>It has no deals.</source>
        <translation>Nincs benne leosztás.</translation>
    </message>
    <message>
        <source>The pack holds “{what}”, which is not a card.</source>
        <translation>A pakliban olyasmi van, ami nem kártyalap: „{what}”.</translation>
    </message>
    <message>
        <source>The pack holds a card twice: {what}.</source>
        <translation>Egy lap kétszer van a pakliban: {what}.</translation>
    </message>
    <message>
        <source>Missing from the pack: {what}.</source>
        <translation>Hiányzik a pakliból: {what}.</translation>
    </message>
    <message>
        <source>“{what}” is not an action.</source>
        <translation>Nincs ilyen lépés: „{what}”.</translation>
    </message>
    <message>
        <source>“{what}” is against the rules here.</source>
        <translation>Ez a lépés itt szabálytalan: „{what}”.</translation>
    </message>
    <message>
        <source>It is unfinished, yet another deal follows.</source>
        <translation>Nincs befejezve, mégis újabb leosztás követi.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Minden fájl</translation>
    </message>
    <message>
        <source>Open record</source>
        <translation>Játszma megnyitása</translation>
    </message>
    <message>
        <source>This file cannot be opened: {name}</source>
        <translation>Ezt a fájlt nem lehet megnyitni: {name}</translation>
    </message>
    <message>
        <source>Save record</source>
        <translation>Mentés fájlba</translation>
    </message>
    <message>
        <source>The deal is copied. You can paste it into an e-mail.</source>
        <translation>A leosztás a vágólapra került. Beillesztheted például egy e-mailbe.</translation>
    </message>
    <message>
        <source>First copy a deal&apos;s whole text, with the brackets at its two ends.</source>
        <translation>Előbb másold ki egy leosztás teljes szövegét, a két végén álló zárójelekkel együtt.</translation>
    </message>
    <message>
        <source>This text cannot be opened as a deal.</source>
        <translation>Ezt a szöveget nem lehet leosztásként megnyitni.</translation>
    </message>
    <message>
        <source>Paste a deal</source>
        <translation>Leosztás beillesztése</translation>
    </message>
    <message>
        <source>A record shows every card, so playing on in this deal counts as helped.</source>
        <translation>Minden lap benne van, ezért ez a leosztás mostantól segítséggel játszottnak számít.</translation>
    </message>
    <message>
        <source>Alsós records</source>
        <translation>Alsós-játszmák</translation>
    </message>
    <message>
        <source>Saved: {path}</source>
        <translation>Elmentve: {path}</translation>
    </message>
    <message>
        <source>This cannot be written: {name}</source>
        <translation>Ide nem sikerült menteni: {name}</translation>
    </message>
    <message>
        <source>Try another folder, or close the program that has the file open.</source>
        <translation>Válassz másik mappát, vagy zárd be azt a programot, amelyben a fájl nyitva van.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Mentés</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Bármelyik szabály</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Játékosok</translation>
    </message>
    <message>
        <source>2 or 3 players</source>
        <translation>2 vagy 3 játékos</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Szint</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Bármelyik szint</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Segítség</translation>
    </message>
    <message>
        <source>With or without help</source>
        <translation>Segítséggel vagy anélkül</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>Segítség nélkül</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Segítséggel</translation>
    </message>
    <message>
        <source>Your role</source>
        <translation>Szereped</translation>
    </message>
    <message>
        <source>All roles</source>
        <translation>Bármelyik szerep</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>All contracts</source>
        <translation>Bármelyik játék</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Eredmény</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Bármilyen eredmény</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Korábbi játszmák</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Játszmák</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Leosztások</translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Folytatás</translation>
    </message>
    <message>
        <source>&amp;Unfinished matches</source>
        <translation>Fél&amp;behagyott játszmák</translation>
    </message>
    <message>
        <source>Play &amp;deal number…</source>
        <translation>Leosztás &amp;sorszám szerint…</translation>
    </message>
    <message>
        <source>&amp;Open record…</source>
        <translation>Játszma me&amp;gnyitása fájlból…</translation>
    </message>
    <message>
        <source>Save &amp;record…</source>
        <translation>&amp;Mentés fájlba…</translation>
    </message>
    <message>
        <source>Cop&amp;y the deal as text</source>
        <translation>Leosztás más&amp;olása szövegként</translation>
    </message>
    <message>
        <source>&amp;Paste a deal</source>
        <translation>Leosztás be&amp;illesztése</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Korábbi játszmák</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statisztika</translation>
    </message>
    <message>
        <source>&amp;Export all matches…</source>
        <translation>&amp;Minden játszma mentése mappába…</translation>
    </message>
    <message>
        <source>This match is damaged, and cannot be read.</source>
        <translation>Ez a játszma megsérült, nem lehet beolvasni.</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Mentett játszmák</translation>
    </message>
    <message>
        <source>Delete this match? Its deals leave the history and the statistics for good.</source>
        <translation>Törlöd ezt a játszmát? A leosztásai végleg eltűnnek a korábbi játszmák közül és a statisztikából.</translation>
    </message>
    <message>
        <source>Delete these {count} matches? Their deals leave the history and the statistics for good.</source>
        <translation>Törlöd a kijelölt {count} játszmát? A leosztásaik végleg eltűnnek a korábbi játszmák közül és a statisztikából.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>This match is unfinished. The score is: {score}.

You can play on from where it was saved, or replay it with every hand open.</source>
        <translation>Ez a játszma még nem ért véget. Az állás: {score}.

Folytatod onnan, ahol elmentették, vagy visszanézed? Visszanézéskor mindenki lapja látszik.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Folytatom</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Visszanézem</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Open record</source>
        <translation>Játszma megnyitása</translation>
    </message>
    <message>
        <source>{rules}, changed</source>
        <translation>{rules}, módosítva</translation>
    </message>
    <message>
        <source>{count} players</source>
        <translation>{count} játékos</translation>
    </message>
    <message>
        <source>One deal</source>
        <translation>Egy leosztás</translation>
    </message>
    <message>
        <source>{count} deals</source>
        <translation>{count} leosztás</translation>
    </message>
    <message>
        <source>To {target}</source>
        <translation>{target} pontig</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kötetlen</translation>
    </message>
    <message>
        <source>{contract}, folded</source>
        <translation>{contract}, feladva</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Félbehagyva</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Győzelem</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Döntetlen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Vereség</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Feladva</translation>
    </message>
    <message>
        <source>Declarer</source>
        <translation>Felvevő</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Ellenjátékos</translation>
    </message>
    <message>
        <source>Help is undo, hints, open hands, or cards that you already knew.</source>
        <translation>Segítségnek számít a visszavonás, a tanács, a nyílt lap, és ha már ismerted a lapokat.</translation>
    </message>
    <message>
        <source>The difference is your score less the opponent&apos;s, or the two opponents&apos; average.</source>
        <translation>A különbség: a te pontjaid mínusz az ellenfeledé (két ellenfélnél az átlaguk).</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Export as CSV…</source>
        <translation>Mentés táblázatba (CSV)…</translation>
    </message>
    <message>
        <source>Nothing fits these choices.</source>
        <translation>A választott feltételeknek semmi sem felel meg.</translation>
    </message>
    <message>
        <source>Nothing here yet. What you play is saved by itself.</source>
        <translation>Itt még nincs semmi. Amit lejátszol, magától ide kerül.</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Sérült</translation>
    </message>
</context>
<context>
    <name>MatchListing</name>
    <message>
        <source>Matches</source>
        <translation>Játszmák</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Visszanézés</translation>
    </message>
    <message>
        <source>List its deals</source>
        <translation>A játszma leosztásai</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Folytatás</translation>
    </message>
    <message>
        <source>Save record…</source>
        <translation>Mentés fájlba…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Törlés…</translation>
    </message>
    <message>
        <source>Matches: {count}</source>
        <translation>{count} játszma</translation>
    </message>
</context>
<context>
    <name>MatchSettings</name>
    <message>
        <source>Players and match</source>
        <translation>Játékosok, játszma</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Szint</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Az asztalnál</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Kind of match</source>
        <translation>A játszma hossza</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Hány pontig</translation>
    </message>
    <message>
        <source>Winner&apos;s bonus</source>
        <translation>A győztes jutalma</translation>
    </message>
    <message>
        <source>Number of deals</source>
        <translation>Leosztások száma</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Játékosok</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>A neved</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Ellenfél</translation>
    </message>
    <message>
        <source>Second opponent</source>
        <translation>Második ellenfél</translation>
    </message>
    <message>
        <source>The second opponent sits down when three play.</source>
        <translation>A második ellenfél akkor ül le, ha hárman játszotok.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Játszma</translation>
    </message>
    <message>
        <source>Names change at once, the rest from the next match.</source>
        <translation>A nevek rögtön megváltoznak, a többi beállítás a következő játszmától érvényes.</translation>
    </message>
    <message>
        <source>In a rádli, the first to reach the target wins, and adds the bonus.</source>
        <translation>A rádlit az nyeri, aki először éri el a ponthatárt, és övé a jutalom is.</translation>
    </message>
    <message>
        <source>The usual target depends on the rules: {targets}.</source>
        <translation>A szokásos ponthatár a szabályoktól függ: {targets}.</translation>
    </message>
    <message>
        <source>Opponent&apos;s name</source>
        <translation>Az ellenfél neve</translation>
    </message>
    <message>
        <source>As usual: rádli to {target}</source>
        <translation>A szokásos: rádli {target} pontig</translation>
    </message>
    <message>
        <source>Rádli to {target}, with a bonus of {bonus}</source>
        <translation>Rádli {target} pontig, {bonus} pont jutalommal</translation>
    </message>
    <message>
        <source>Rádli to another target</source>
        <translation>Rádli más ponthatárig</translation>
    </message>
    <message>
        <source>A single deal</source>
        <translation>Egyetlen leosztás</translation>
    </message>
    <message>
        <source>A fixed number of deals</source>
        <translation>Megadott számú leosztás</translation>
    </message>
    <message>
        <source>The highest score wins. A thrown-in deal is dealt again.</source>
        <translation>Az nyer, akinek a legtöbb pontja van. A bedobott leosztás helyett újat osztunk.</translation>
    </message>
</context>
<context>
    <name>Mishaps</name>
    <message>
        <source>Sorry, something went wrong in the program. It was not your doing.

If the game does not go on, return to the start screen and choose Continue.</source>
        <translation>Elnézést, hiba történt a programban. Nem a te hibád.

Ha a játék nem megy tovább, lépj vissza a kezdőképernyőre, és válaszd a Folytatást.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>Jelentés másolása</translation>
    </message>
    <message>
        <source>A report, from which the deal can be replayed, is here:</source>
        <translation>A hibajelentés, amelyből a leosztás visszajátszható, itt van:</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>Mappa megnyitása</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Hiba történt</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Simpler rules, as played at home.</source>
        <translation>Egyszerűbb, otthoni szabályok.</translation>
    </message>
    <message>
        <source>The coffee-house game as written down in 1930, with more rules and more doubling.</source>
        <translation>A kávéházi játék, ahogy 1930-ban leírták: több szabály, több duplázás.</translation>
    </message>
    <message>
        <source>Swap under any top card</source>
        <translation>Mindig lehet siberelni</translation>
    </message>
    <message>
        <source>The indicator may be swapped even if the top card is no trump and no ace.</source>
        <translation>A felütött lap akkor is kicserélhető, ha a talon felső lapja se nem adu, se nem ász.</translation>
    </message>
    <message>
        <source>Béla always counts</source>
        <translation>A béla mindig számít</translation>
    </message>
    <message>
        <source>Another player&apos;s better meld does not void the béla.</source>
        <translation>A bélát nem üti el más játékos jobb összefüggése.</translation>
    </message>
    <message>
        <source>Highest kontra</source>
        <translation>Legmagasabb kontra</translation>
    </message>
    <message>
        <source>How far a bet may be doubled and doubled again.</source>
        <translation>Meddig lehet egy tétet újra meg újra megduplázni.</translation>
    </message>
    <message>
        <source>The game, when it is played with no trumps.</source>
        <translation>A parti tétje, ha adu nélkül játsszák.</translation>
    </message>
    <message>
        <source>Played when all pass. Whoever did not take the most tricks writes this.</source>
        <translation>Akkor játsszák, ha mindenki passzol. Ennyit ír, aki nem a legtöbb ütést vitte.</translation>
    </message>
    <message>
        <source>Points needed from tricks and melds together.</source>
        <translation>Ennyi pont kell ütésekből és összefüggésekből együtt.</translation>
    </message>
    <message>
        <source>Points needed from tricks; the whole pack holds {points}.</source>
        <translation>Ennyi pont kell ütésekből; az egész pakliban {points} van.</translation>
    </message>
    <message>
        <source>{figure} in szanzadu</source>
        <translation>{figure} szanzaduban</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Replay</source>
        <translation>Visszanézés</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Leosztás</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Innen én játszom</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Egyéb</translation>
    </message>
    <message>
        <source>Play these cards again</source>
        <translation>Újra ezekkel a lapokkal</translation>
    </message>
    <message>
        <source>Copy the deal as text</source>
        <translation>Leosztás másolása szövegként</translation>
    </message>
    <message>
        <source>Save record…</source>
        <translation>Mentés fájlba…</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>befejezetlen</translation>
    </message>
    <message>
        <source>Deal {count}: {about}</source>
        <translation>{count}. leosztás: {about}</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>Következő leosztás</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Minden alaphelyzetbe</translation>
    </message>
    <message>
        <source>A match keeps the rules that it began with.</source>
        <translation>A megkezdett játszma a saját szabályaival megy végig.</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>Tétek</translation>
    </message>
    <message>
        <source>Points needed</source>
        <translation>Ponthatárok</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Változatok</translation>
    </message>
    <message>
        <source>on</source>
        <translation>bekapcsolva</translation>
    </message>
    <message>
        <source>off</source>
        <translation>kikapcsolva</translation>
    </message>
    <message>
        <source>Reset (originally: {value})</source>
        <translation>Visszaállítás (eredetileg: {value})</translation>
    </message>
    <message>
        <source>No kontra</source>
        <translation>Nincs kontra</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Step of the deal</source>
        <translation>A leosztás lépése</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Előző</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Következő</translation>
    </message>
    <message>
        <source>Play by itself</source>
        <translation>Lejátszás</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>The new settings apply from the next match. Start one now? This match would be kept, and you could finish it later.</source>
        <translation>Az új beállítások a következő játszmától érvényesek. Kezdesz most egy újat? A mostanit félretesszük, később befejezheted.</translation>
    </message>
    <message>
        <source>Go on with this one</source>
        <translation>Ezt folytatom</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Új játszma</translation>
    </message>
</context>
<context>
    <name>SeenCards</name>
    <message>
        <source>You have had these cards before, or saved them to a file, so the statistics count them separately.</source>
        <translation>Ezek a lapok már jártak nálad, vagy fájlba mentetted őket, ezért ezt a leosztást a statisztika külön tartja nyilván.</translation>
    </message>
    <message>
        <source>The deal&apos;s first result stays in the history and the statistics.</source>
        <translation>A korábbi játszmák között és a statisztikában a leosztás első eredménye marad meg.</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statisztika</translation>
    </message>
    <message>
        <source>Deals played with help: {count}. To see them, choose “With help” above.</source>
        <translation>Ezeken kívül {count} leosztást játszottál segítséggel. Ha azokat néznéd, válaszd fent a „Segítséggel” lehetőséget.</translation>
    </message>
    <message>
        <source>No deal to count yet.</source>
        <translation>Még nincs mit számolni.</translation>
    </message>
    <message>
        <source>Deals won: {won} of {deals} ({share}). You scored {own}, your opponents {others} each.</source>
        <translation>{deals} leosztásból {won} alkalommal nyertél ({share}). Te {own} pontot írtál, az ellenfeleid fejenként {others} pontot.</translation>
    </message>
</context>
<context>
    <name>Sums</name>
    <message>
        <source>Score over time</source>
        <translation>A pontok alakulása</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Ellenfelek</translation>
    </message>
    <message>
        <source>Declarer and defender</source>
        <translation>Felvevő és ellenjátékos</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurák</translation>
    </message>
    <message>
        <source>Nothing to count yet among the chosen deals.</source>
        <translation>A kiválasztott leosztások között még nincs mit számolni.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Különbség</translation>
    </message>
    <message>
        <source>You won a deal if it is above zero.</source>
        <translation>Azt a leosztást nyerted meg, amelyben ez pozitív.</translation>
    </message>
    <message>
        <source>Your opponents&apos; score, each</source>
        <translation>Az ellenfeleidé, fejenként</translation>
    </message>
    <message>
        <source>The difference of the two</source>
        <translation>A kettő különbsége</translation>
    </message>
    <message>
        <source>The points add up from deal to deal. Point at a line for the date.</source>
        <translation>Így gyűltek a pontok leosztásról leosztásra. Ha a vonalra mutatsz, a dátumot is látod.</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Egyenleg</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Leosztások</translation>
    </message>
    <message>
        <source>Deals won</source>
        <translation>Nyert leosztás</translation>
    </message>
    <message>
        <source>Per deal</source>
        <translation>Leosztásonként</translation>
    </message>
    <message>
        <source>Deal {count} ({day})</source>
        <translation>{count}. leosztás ({day})</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>A te pontjaid</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Játszmák</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Nyert játszma</translation>
    </message>
    <message>
        <source>As declarer</source>
        <translation>Felvevőként</translation>
    </message>
    <message>
        <source>As defender</source>
        <translation>Ellenjátékosként</translation>
    </message>
    <message>
        <source>With no declarer</source>
        <translation>Felvevő nélkül</translation>
    </message>
    <message>
        <source>Your role</source>
        <translation>Szereped</translation>
    </message>
    <message>
        <source>You announced</source>
        <translation>Bemondtad</translation>
    </message>
    <message>
        <source>You made</source>
        <translation>Teljesítetted</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Against you</source>
        <translation>Ellened mondták</translation>
    </message>
    <message>
        <source>It failed</source>
        <translation>Elbukták</translation>
    </message>
    <message>
        <source>The balance is the stakes that you won with it, less those you lost.</source>
        <translation>Az egyenleg a saját bemondásaidon nyert és vesztett tétek különbsége.</translation>
    </message>
    <message>
        <source>You said it</source>
        <translation>Mondtad</translation>
    </message>
    <message>
        <source>It succeeded</source>
        <translation>Bejött</translation>
    </message>
    <message>
        <source>A kontra succeeds if your side wins the bet that you doubled.</source>
        <translation>A kontra akkor jön be, ha a megduplázott tétet a te oldalad nyeri.</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Duplázás</translation>
    </message>
</context>
<context>
    <name>Trouble</name>
    <message>
        <source>The disk is full.</source>
        <translation>Megtelt a lemez.</translation>
    </message>
    <message>
        <source>The folder for saved games cannot be written.</source>
        <translation>A mentett játszmák mappájába nem lehet írni.</translation>
    </message>
    <message>
        <source>Alsós is already open in another window.</source>
        <translation>Az Alsós már nyitva van egy másik ablakban.</translation>
    </message>
    <message>
        <source>Your saved games are from a newer Alsós, and are left untouched.</source>
        <translation>A mentett játszmáid egy újabb Alsósból valók, ezért nem nyúlunk hozzájuk.</translation>
    </message>
    <message>
        <source>The file of saved games is damaged.</source>
        <translation>A mentett játszmák fájlja megsérült.</translation>
    </message>
    <message>
        <source>A fault in the program keeps a match from being saved.</source>
        <translation>Egy programhiba miatt az egyik játszmát nem sikerül elmenteni.</translation>
    </message>
    <message>
        <source>You can play, but the game is not being saved.</source>
        <translation>Játszani tudsz, de a játszmát most nem mentjük.</translation>
    </message>
</context>
<context>
    <name>UnfinishedPage</name>
    <message>
        <source>Unfinished matches</source>
        <translation>Félbehagyott játszmák</translation>
    </message>
    <message>
        <source>No match is unfinished.</source>
        <translation>Nincs félbehagyott játszma.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Folytatás</translation>
    </message>
    <message>
        <source>Abandon…</source>
        <translation>Feladás…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Törlés…</translation>
    </message>
    <message>
        <source>Abandon this match? Its finished deals stay in the history.</source>
        <translation>Feladod ezt a játszmát? A befejezett leosztásai megmaradnak a korábbi játszmák között.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Megtartom</translation>
    </message>
    <message>
        <source>Abandon it</source>
        <translation>Feladom</translation>
    </message>
</context>
</TS>
