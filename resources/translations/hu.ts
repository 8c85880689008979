<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>Bets</name>
    <message>
        <source>all its cards were captured</source>
        <translation>minden lapját sikerült hazavinni</translation>
    </message>
    <message>
        <source>early</source>
        <translation>kézből</translation>
    </message>
    <message numerus="yes">
        <source>it needed %n points and got {have}</source>
        <translation>
            <numerusform>%n pont kellett hozzá, és {have} lett</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it needed all %n tricks and got {have}</source>
        <translation>
            <numerusform>mind {count:a} ütés kellett volna, de csak {have} lett</numerusform>
        </translation>
    </message>
    <message>
        <source>lost</source>
        <translation>elbukott</translation>
    </message>
    <message>
        <source>made</source>
        <translation>sikerült</translation>
    </message>
    <message>
        <source>not one trick got away</source>
        <translation>egyetlen ütés sem ment el</translation>
    </message>
    <message>
        <source>stake {stake}</source>
        <translation>tét: {stake}</translation>
    </message>
    <message numerus="yes">
        <source>the declarer had %n points to the defenders&apos; {addition} = {rival}</source>
        <translation>
            <numerusform>a felvevőnek %n pontja lett, az ellenjátékosoknak együtt {addition} = {rival}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the declarer had %n points, with {rival} to beat</source>
        <translation>
            <numerusform>a felvevőnek %n pontja lett, és {rival} pontnál több kellett</numerusform>
        </translation>
    </message>
    <message>
        <source>the declarer won a trick</source>
        <translation>a felvevő ütött</translation>
    </message>
    <message>
        <source>the declarer won no trick</source>
        <translation>a felvevő egyet sem ütött</translation>
    </message>
    <message>
        <source>the last trick</source>
        <translation>az utolsó ütés</translation>
    </message>
    <message>
        <source>the last trick but one</source>
        <translation>az utolsó előtti ütés</translation>
    </message>
    <message>
        <source>the other side folded</source>
        <translation>az ellenfél feladta</translation>
    </message>
    <message>
        <source>the side that bet on it folded</source>
        <translation>aki vállalta, feladta a leosztást</translation>
    </message>
    <message>
        <source>trick {number} from the end</source>
        <translation>a hátulról számított {number}. ütés</translation>
    </message>
    <message>
        <source>your {figure}</source>
        <translation>{figure} (te mondtad)</translation>
    </message>
    <message>
        <source>your {word}</source>
        <translation>a te {word:d}</translation>
    </message>
    <message>
        <source>{cards} got away</source>
        <translation>hiányzott hozzá {cards}</translation>
    </message>
    <message>
        <source>{card} did not win {trick}</source>
        <translation>nem {card} vitte {trick:t}</translation>
    </message>
    <message>
        <source>{card} won {trick}</source>
        <translation>{card} vitte {trick:t}</translation>
    </message>
    <message>
        <source>{name}&apos;s {figure}</source>
        <translation>{figure} ({name} mondta)</translation>
    </message>
    <message>
        <source>{name}&apos;s {word}</source>
        <translation>{name} {word:j}</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message numerus="yes">
        <source>%n cards in a row in one suit.</source>
        <translation>
            <numerusform>%n egymást követő lap egy színből.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n pont</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units</source>
        <translation>
            <numerusform>%n egység</numerusform>
        </translation>
    </message>
    <message>
        <source>Four cards of one rank.</source>
        <translation>Négy azonos értékű lap.</translation>
    </message>
    <message>
        <source>Highest first: {ranks}</source>
        <translation>Erősorrend: {ranks}</translation>
    </message>
    <message>
        <source>The {rank_K} and {rank_O} of trumps.</source>
        <translation>Az adu király és felső.</translation>
    </message>
    <message>
        <source>Trumps, highest first: {trumps}. Other suits: {ranks}</source>
        <translation>Az aduk erősorrendje: {trumps}. A többi színé: {ranks}</translation>
    </message>
    <message>
        <source>Trumps: {suit}</source>
        <translation>Adu: {suit}</translation>
    </message>
    <message>
        <source>no trumps</source>
        <translation>szanzadu</translation>
    </message>
    <message>
        <source>thrown in</source>
        <translation>bedobva</translation>
    </message>
    <message>
        <source>trump, {points}</source>
        <translation>adu, {points}</translation>
    </message>
    <message>
        <source>vannak (4 × {rank})</source>
        <translation>vannak (négy {rank:szo})</translation>
    </message>
    <message>
        <source>{amount} units</source>
        <translation>{amount} egység</translation>
    </message>
    <message>
        <source>{kind} in trumps to the {rank}</source>
        <translation>adu {kind} {rank:ig}</translation>
    </message>
    <message>
        <source>{kind} to the {card}</source>
        <translation>{kind} {card:a,ig}</translation>
    </message>
    <message>
        <source>{kind} to the {rank}</source>
        <translation>{kind} {rank:ig}</translation>
    </message>
    <message>
        <source>{points}, or {more} as a trump</source>
        <translation>{points}, aduként {more}</translation>
    </message>
</context>
<context>
    <name>CoachCardOrder</name>
    <message>
        <source>From high to low</source>
        <translation>Erősorrend</translation>
    </message>
    <message>
        <source>Last trick: {points}</source>
        <translation>Utolsó ütés: {points}</translation>
    </message>
    <message>
        <source>Only tricks count, not points.</source>
        <translation>Csak az ütések számítanak.</translation>
    </message>
    <message>
        <source>Order and values of the cards</source>
        <translation>A lapok erősorrendje és értéke</translation>
    </message>
    <message>
        <source>Other suits</source>
        <translation>A többi szín</translation>
    </message>
    <message>
        <source>Trumps, high to low</source>
        <translation>Az adu erősorrendje</translation>
    </message>
    <message>
        <source>Trumps: {suit}</source>
        <translation>Adu: {suit}</translation>
    </message>
    <message>
        <source>{contract}: every suit</source>
        <translation>{contract}: minden szín</translation>
    </message>
</context>
<context>
    <name>CoachChoices</name>
    <message>
        <source>Accept the double.</source>
        <translation>Tartsd a dupla tétet!</translation>
    </message>
    <message>
        <source>Announce {name}.</source>
        <translation>Mondj {name:t}!</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Legjobb</translation>
    </message>
    <message>
        <source>Bid {name}.</source>
        <translation>Mondj {name:t}!</translation>
    </message>
    <message>
        <source>Bidding</source>
        <translation>Licit</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Súlyos hiba</translation>
    </message>
    <message>
        <source>Card play</source>
        <translation>Lejátszás</translation>
    </message>
    <message>
        <source>Declare your {name}.</source>
        <translation>Mondd be: {name}.</translation>
    </message>
    <message>
        <source>Discard the {card}.</source>
        <translation>Tedd le a {card:t}!</translation>
    </message>
    <message>
        <source>Do not swap.</source>
        <translation>Ne cserélj!</translation>
    </message>
    <message>
        <source>Early figures</source>
        <translation>Kézből</translation>
    </message>
    <message>
        <source>Exchange and melds</source>
        <translation>Siberelés és összefüggések</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurák</translation>
    </message>
    <message>
        <source>Figures and kontra</source>
        <translation>Figurák és kontra</translation>
    </message>
    <message>
        <source>Fold.</source>
        <translation>Add fel!</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Jó</translation>
    </message>
    <message>
        <source>Just pick up your cards.</source>
        <translation>Csak vedd fel a lapjaidat!</translation>
    </message>
    <message>
        <source>Lead the {card}.</source>
        <translation>Hívd a {card:t}!</translation>
    </message>
    <message>
        <source>Let it stand.</source>
        <translation>Mondd, hogy mehet!</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Hiba</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <translation>Nincs több</translation>
    </message>
    <message>
        <source>Pass.</source>
        <translation>Passzolj!</translation>
    </message>
    <message>
        <source>Play the {card}.</source>
        <translation>Tedd rá a {card:t}!</translation>
    </message>
    <message>
        <source>Raise.</source>
        <translation>Emelj!</translation>
    </message>
    <message>
        <source>Say gyerünk.</source>
        <translation>Mondj gyerünköt!</translation>
    </message>
    <message>
        <source>Say nothing more.</source>
        <translation>Ne mondj többet!</translation>
    </message>
    <message>
        <source>Say nothing.</source>
        <translation>Ne mondj be semmit!</translation>
    </message>
    <message>
        <source>Say {name}.</source>
        <translation>Mondj {name}!</translation>
    </message>
    <message>
        <source>Saying nothing</source>
        <translation>Bemondás nélkül</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Apró hiba</translation>
    </message>
    <message>
        <source>Sorry, the coach cannot work this out: the computer&apos;s search could not be loaded. Undo, open hands and setting up a deal still work. An installer brings the rest.</source>
        <translation>A kibic ezt sajnos nem tudja kiszámolni, mert a gép keresőjét nem sikerült betölteni. A visszavonás, a nyílt lapok és a leosztás kirakása így is működik. A többihez telepítsd a programot a telepítőjével.</translation>
    </message>
    <message>
        <source>Swap for both cards.</source>
        <translation>Kérd mindkét lapot!</translation>
    </message>
    <message>
        <source>Swap for the indicator.</source>
        <translation>Cserélj a felütött lapra!</translation>
    </message>
    <message>
        <source>Take it.</source>
        <translation>Menj be!</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>{number}. ütés</translation>
    </message>
    <message>
        <source>Value: the units by which you gain on both opponents together, on average. So a declarer&apos;s stake counts twice.</source>
        <translation>Érték: átlagosan ennyi egységgel jársz jobban a két ellenfeledhez képest együttvéve. A felvevő tétje ezért kétszer számít.</translation>
    </message>
    <message>
        <source>Value: the units that you gain or lose on the score sheet on average, kontras included.</source>
        <translation>Érték: ennyi egységet nyersz vagy vesztesz átlagosan az eredménylapon, a kontrákkal együtt.</translation>
    </message>
    <message>
        <source>{first}, and {last}</source>
        <translation>{first}, és {last}</translation>
    </message>
    <message>
        <source>{kontra} on {bets}</source>
        <translation>{kontra:t} {bets:ra}</translation>
    </message>
</context>
<context>
    <name>CoachCommands</name>
    <message>
        <source>&amp;Endgame puzzles</source>
        <translation>Vé&amp;gjáték-feladványok</translation>
    </message>
    <message>
        <source>&amp;Grade every deal for the statistics</source>
        <translation>&amp;Minden leosztás értékelése a statisztikához</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tanács</translation>
    </message>
    <message>
        <source>&amp;Open hands</source>
        <translation>&amp;Nyílt lapok</translation>
    </message>
    <message>
        <source>&amp;Review the deal</source>
        <translation>A leosztás &amp;elemzése</translation>
    </message>
    <message>
        <source>&amp;Set up a deal…</source>
        <translation>Leosztás &amp;kirakása…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Visszavonás</translation>
    </message>
    <message>
        <source>&amp;Warn me before a costly mistake</source>
        <translation>&amp;Szólj, ha nagyot hibáznék</translation>
    </message>
    <message>
        <source>Cards &amp;not seen yet</source>
        <translation>A még nem látott la&amp;pok</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Kibic</translation>
    </message>
    <message>
        <source>Order and &amp;values of the cards</source>
        <translation>A lapok e&amp;rősorrendje és értéke</translation>
    </message>
    <message>
        <source>Practise a &amp;figure…</source>
        <translation>&amp;Figura gyakorlása…</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>Visszavont lépés ú&amp;jra</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Elemzés</translation>
    </message>
    <message>
        <source>Review the &amp;match</source>
        <translation>A &amp;játszma elemzése</translation>
    </message>
    <message>
        <source>Review the match</source>
        <translation>A játszma elemzése</translation>
    </message>
</context>
<context>
    <name>CoachDecisions</name>
    <message>
        <source>A good choice, though another may be a little better.</source>
        <translation>Jó döntés, bár egy másik talán kicsit jobb.</translation>
    </message>
    <message>
        <source>A good choice: no other is clearly better.</source>
        <translation>Jó döntés: nincs nála egyértelműen jobb.</translation>
    </message>
    <message>
        <source>A turning point</source>
        <translation>Fordulópont</translation>
    </message>
    <message>
        <source>A turning point: your prospects went from {before} to {after} units.</source>
        <translation>Fordulópont: előtte {before} egységre számíthattál, utána {after} egységre.</translation>
    </message>
    <message>
        <source>Click a line to see it, or step with ← and →. After a line with ▲ or ▼ your prospects rose or fell most, by luck or by a mistake.</source>
        <translation>Kattints egy sorra, vagy lépkedj a ← és a → billentyűvel. A ▲ és a ▼ jelű sorok után javultak vagy romlottak legtöbbet a kilátásaid, szerencse vagy hiba folytán.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Értékelés</translation>
    </message>
    <message>
        <source>In a replay Teréz chose otherwise here: {choice}.</source>
        <translation>Egy újrajátszásban Teréz itt másként döntött: {choice}.</translation>
    </message>
    <message>
        <source>Teréz chose as you did, for as long as the others did the same.</source>
        <translation>Teréz ugyanúgy döntött, mint te, amíg a többiek is ugyanazt tették.</translation>
    </message>
    <message>
        <source>The best choice.</source>
        <translation>Ez volt a legjobb.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Vége</translation>
    </message>
    <message>
        <source>The result is fixed by now, so this card is not graded.</source>
        <translation>Az eredmény már eldőlt, ezért ezt a lapot nem értékelem.</translation>
    </message>
    <message>
        <source>The table shows how the cards lay before the play.</source>
        <translation>Az asztalon az látszik, hogyan álltak a lapok a lejátszás előtt.</translation>
    </message>
    <message>
        <source>Well played: no decision of yours was clearly wrong.</source>
        <translation>Szép játék: egyetlen döntésed sem volt egyértelműen rossz.</translation>
    </message>
    <message>
        <source>What followed: {events}</source>
        <translation>Ez történt: {events}</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Mikor</translation>
    </message>
    <message>
        <source>You had nothing to decide.</source>
        <translation>Nem volt miről döntened.</translation>
    </message>
    <message>
        <source>You had one decision to make, and went wrong.</source>
        <translation>Egyszer kellett döntened, és az nem sikerült.</translation>
    </message>
    <message>
        <source>You have no choice here.</source>
        <translation>Itt nincs választásod.</translation>
    </message>
    <message>
        <source>You went wrong in {faults} of your {count} decisions.</source>
        <translation>{count} döntésedből {faults} volt hibás.</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Döntésed</translation>
    </message>
    <message>
        <source>Your decisions</source>
        <translation>A döntéseid</translation>
    </message>
    <message>
        <source>{moment}: here Teréz first chose otherwise, {choice} in place of {own}.</source>
        <translation>{moment}: Teréz itt döntött először másként, {own} helyett {choice} mellett.</translation>
    </message>
</context>
<context>
    <name>CoachDemonstration</name>
    <message>
        <source>1. Not advised</source>
        <translation>1. Amit nem tanácsolok</translation>
    </message>
    <message>
        <source>2. As advised</source>
        <translation>2. A tanács szerint</translation>
    </message>
    <message>
        <source>Let us play it both ways.</source>
        <translation>Játsszuk le így is, úgy is!</translation>
    </message>
    <message>
        <source>Looking for a typical way for the cards to lie…</source>
        <translation>Keresek egy jellemző lapjárást…</translation>
    </message>
    <message>
        <source>Nobody takes {card}.</source>
        <translation>{card:t} senki sem viszi el.</translation>
    </message>
    <message>
        <source>Played on to the end:</source>
        <translation>Ha végigjátsszuk:</translation>
    </message>
    <message>
        <source>The deal brings you {payoff}.</source>
        <translation>A leosztás eredménye neked {payoff}.</translation>
    </message>
    <message>
        <source>The hidden cards are imagined. This is one way they could lie, from what you could see, in which the choice matters.</source>
        <translation>A takart lapokat csak elképzeltem. Ez egy olyan lapjárás, amely illik ahhoz, amit láthattál, és amelyben számít a választás.</translation>
    </message>
    <message>
        <source>The two choices nearly always end alike, so I found nothing to show.</source>
        <translation>A két választás szinte mindig ugyanoda vezet, ezért nem találtam bemutatni valót.</translation>
    </message>
    <message>
        <source>You take {card} in trick {number}.</source>
        <translation>{card:t} te viszed el {number:a}. ütésben.</translation>
    </message>
    <message>
        <source>{name} takes {card} in trick {number}.</source>
        <translation>{card:t} {name} viszi el {number:a}. ütésben.</translation>
    </message>
</context>
<context>
    <name>CoachExplanations</name>
    <message>
        <source>Advised</source>
        <translation>Tanács</translation>
    </message>
    <message>
        <source>As good: {choices}.</source>
        <translation>Ugyanilyen jó: {choices}.</translation>
    </message>
    <message>
        <source>Better: {choices}.</source>
        <translation>Jobb: {choices}.</translation>
    </message>
    <message>
        <source>Doublings</source>
        <translation>Duplázások</translation>
    </message>
    <message>
        <source>Idea: {idea}</source>
        <translation>Alapelv: {idea}</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Összesen</translation>
    </message>
    <message>
        <source>It was better to leave {choice} unsaid.</source>
        <translation>Ezt kár volt bemondani: {choice}.</translation>
    </message>
    <message>
        <source>Opens the lesson on this idea.</source>
        <translation>Megnyitja az erről szóló leckét.</translation>
    </message>
    <message>
        <source>Others&apos; figures</source>
        <translation>Mások figurái</translation>
    </message>
    <message>
        <source>Plays both choices on the table, with the hidden cards as they typically lie.</source>
        <translation>Mindkét választást lejátssza az asztalon, egy jellemző lapjárásban.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mutasd</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>A parti</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>Egyéb</translation>
    </message>
    <message>
        <source>Why not pass?</source>
        <translation>Miért ne passzolj?</translation>
    </message>
    <message>
        <source>Why not stay silent?</source>
        <translation>Miért érdemes bemondani?</translation>
    </message>
    <message>
        <source>Why not {choice}?</source>
        <translation>Miért nem {choice}?</translation>
    </message>
</context>
<context>
    <name>CoachHints</name>
    <message>
        <source>All of these</source>
        <translation>Mind együtt</translation>
    </message>
    <message>
        <source>Also: {choice}</source>
        <translation>Ráadásul: {choice}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Legyen így</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tanács</translation>
    </message>
    <message>
        <source>I have not looked at the other hands.</source>
        <translation>A többiek lapját nem néztem meg.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Hadd gondolkodjam…</translation>
    </message>
    <message>
        <source>value</source>
        <translation>érték</translation>
    </message>
    <message>
        <source>{choice} ({chance} to make it)</source>
        <translation>{choice} ({chance} eséllyel sikerül)</translation>
    </message>
</context>
<context>
    <name>CoachIdeas</name>
    <message>
        <source>A card&apos;s worth depends on which cards of its suit have not been played.</source>
        <translation>Egy lap annyit ér, amennyit a színe még ki nem játszott lapjai engednek.</translation>
    </message>
    <message>
        <source>A figure earns nothing unannounced, so say it if it is likelier than not.</source>
        <translation>A be nem mondott figura semmit sem ér: ha inkább sikerül, mint nem, mondd be.</translation>
    </message>
    <message>
        <source>A figure that needs the other side&apos;s cards mostly fails, and may be doubled too.</source>
        <translation>Az a figura, amelyhez az ellenfél lapjai kellenek, többnyire elbukik, és még meg is kontrázhatják.</translation>
    </message>
    <message>
        <source>A game lost in your suit is cheaper than figures made in theirs.</source>
        <translation>Olcsóbb a saját színedben partit bukni, mint az övében figurákat fizetni.</translation>
    </message>
    <message>
        <source>A high card catches more when the other side has to lead its suit.</source>
        <translation>A nagy lap többet fog, ha a színét az ellenfél hívja.</translation>
    </message>
    <message>
        <source>A meld counts only if it is declared.</source>
        <translation>Az összefüggés csak bemondva számít.</translation>
    </message>
    <message>
        <source>A trump that waits can take {rank_A:an}, {rank_X:an} or the last trick.</source>
        <translation>A megtartott adu ászt, tízest vagy az utolsó ütést viheti.</translation>
    </message>
    <message>
        <source>Announce points if your hand will take most of the costly tricks, and only then.</source>
        <translation>Ha a lapod elviszi a drága ütések javát, mondj pontfigurát; különben ne.</translation>
    </message>
    <message>
        <source>Announce what is likely</source>
        <translation>Mondd be, ami valószínű</translation>
    </message>
    <message>
        <source>Ask which of you had better take the trick, and do not both spend a high card on it.</source>
        <translation>Gondold meg, melyikőtöknek jobb ütnie, és ne áldozzatok rá mindketten nagy lapot.</translation>
    </message>
    <message>
        <source>Betli needs every suit safe</source>
        <translation>A betlihez minden szín legyen biztos</translation>
    </message>
    <message>
        <source>Bid for the figures</source>
        <translation>Licitálj a figurákért</translation>
    </message>
    <message>
        <source>Bid on high trumps and {ranks_A}, and weigh that against what a pass would bring.</source>
        <translation>Nagy adukra és ászokra licitálj, és vedd számba azt is, mit hozna a passz.</translation>
    </message>
    <message>
        <source>Bid to stop the other&apos;s figures</source>
        <translation>Licitálj az ellenfél figurái ellen</translation>
    </message>
    <message>
        <source>Bring your points home</source>
        <translation>Vidd haza a pontjaidat</translation>
    </message>
    <message>
        <source>Call gyerünk when ahead; answer it by playing on with one chance in four.</source>
        <translation>Akkor mondj gyerünköt, ha jobban állsz; elfogadni már egy a négyhez eséllyel is érdemes.</translation>
    </message>
    <message>
        <source>Cash your winners</source>
        <translation>Hívd le az ütőlapjaidat</translation>
    </message>
    <message>
        <source>Count before you bid</source>
        <translation>Számolj, mielőtt licitálsz</translation>
    </message>
    <message>
        <source>Count the points for a figure</source>
        <translation>Számold ki a pontfigurát</translation>
    </message>
    <message>
        <source>Count what is still out</source>
        <translation>Számold, mi van még kint</translation>
    </message>
    <message>
        <source>Declare the béla only in a game that you expect to win with it.</source>
        <translation>A bélát csak akkor mondd be, ha vele együtt nyerésre állsz.</translation>
    </message>
    <message>
        <source>Declare your melds</source>
        <translation>Mondd be az összefüggéseidet</translation>
    </message>
    <message>
        <source>Discard to a plan</source>
        <translation>Tervvel tegyél le lapot</translation>
    </message>
    <message>
        <source>Discard to empty a suit, and keep your winners, their guards and your melds.</source>
        <translation>Azt tedd le, amivel elfogy egy színed; az ütőlapok, a védőik és az összefüggések maradjanak.</translation>
    </message>
    <message>
        <source>Do not double on hope</source>
        <translation>Reményre ne kontrázz</translation>
    </message>
    <message>
        <source>Do not lead into danger</source>
        <translation>Ne hívd ki, amit elüthetnek</translation>
    </message>
    <message>
        <source>Do not settle for a fair game when a pass keeps a better one open.</source>
        <translation>Ne érd be a közepes játékkal, ha a passz után jobb vár rád.</translation>
    </message>
    <message>
        <source>Double a bet when your own cards say that it will go your way.</source>
        <translation>Akkor kontrázz, ha a saját lapjaid szerint te nyered a fogadást.</translation>
    </message>
    <message>
        <source>Double what will go your way</source>
        <translation>Kontrázz, ha neked áll a zászló</translation>
    </message>
    <message>
        <source>Draw trumps</source>
        <translation>Aduzz</translation>
    </message>
    <message>
        <source>Drive out the high card</source>
        <translation>Hajtsd ki a nagy lapot</translation>
    </message>
    <message>
        <source>Empty a suit</source>
        <translation>Fogyj ki egy színből</translation>
    </message>
    <message>
        <source>Feed your partner</source>
        <translation>Kenj a társadnak</translation>
    </message>
    <message>
        <source>Fight for the named trick</source>
        <translation>Küzdj a kijelölt ütésért</translation>
    </message>
    <message>
        <source>For the ultimó, make them spend their trumps faster than you spend yours.</source>
        <translation>Az ultimóhoz az ő aduiknak gyorsabban kell fogyniuk, mint a tieidnek.</translation>
    </message>
    <message>
        <source>Force a trump</source>
        <translation>Kényszerítsd adura</translation>
    </message>
    <message>
        <source>Get under the betli</source>
        <translation>Bújj a betli alá</translation>
    </message>
    <message>
        <source>Give little away</source>
        <translation>Keveset adj</translation>
    </message>
    <message>
        <source>Hold a costly card back while a higher one, or a trump, is waiting for it.</source>
        <translation>A drága lapot tartsd vissza, amíg nagyobb lap vagy adu les rá.</translation>
    </message>
    <message>
        <source>Into a trick that is lost, put the card that you will miss least.</source>
        <translation>Az elvesző ütésbe azt a lapot tedd, amelyik a legkevésbé hiányzik majd.</translation>
    </message>
    <message>
        <source>Keep a small card beside a costly one, to put under the card that hunts it.</source>
        <translation>A drága lap mellett tarts egy kicsit, hogy azt tehesd a rá vadászó lap alá.</translation>
    </message>
    <message>
        <source>Keep the guard</source>
        <translation>Tartsd meg a védőlapot</translation>
    </message>
    <message>
        <source>Keep the trump {rank_7} guarded</source>
        <translation>Őrizd az adu hetest</translation>
    </message>
    <message>
        <source>Keep your lowest cards, and lead them where the declarer must go over.</source>
        <translation>Tartsd meg a legkisebb lapjaidat, és ott hívd őket, ahol a felvevőnek föléjük kell tennie.</translation>
    </message>
    <message>
        <source>Keep your trumps</source>
        <translation>Tartogasd az aduidat</translation>
    </message>
    <message>
        <source>Know when to play on</source>
        <translation>Tudd, mikor érdemes továbbjátszani</translation>
    </message>
    <message>
        <source>Lead a cheap card of a suit that they lack, and they must spend a trump on it.</source>
        <translation>Hívj olcsó lapot abból a színből, amelyik nincs nekik: adut kell rá áldozniuk.</translation>
    </message>
    <message>
        <source>Lead a suit&apos;s highest card while the others still have to follow it.</source>
        <translation>Addig hívd ki a szín legnagyobb lapját, amíg a többieknek színt kell adniuk rá.</translation>
    </message>
    <message>
        <source>Lead low until their high card has fallen; then yours are the best.</source>
        <translation>Hívj kicsit, amíg a nagy lapjuk ki nem megy; utána a tieid az urak.</translation>
    </message>
    <message>
        <source>Leave a doubtful figure unsaid</source>
        <translation>A kétes figurát hagyd ki</translation>
    </message>
    <message>
        <source>Let a poor trick go</source>
        <translation>Engedd el a sovány ütést</translation>
    </message>
    <message>
        <source>Let them lead it</source>
        <translation>Hívják ők</translation>
    </message>
    <message>
        <source>Make the announcer trump again and again, and keep a trump of your own to the end.</source>
        <translation>Kényszerítsd a bemondót újra meg újra adura, és tarts meg egy adut a végére.</translation>
    </message>
    <message>
        <source>Nobody has to overtake: save a high card for a trick with points in it.</source>
        <translation>Felülütni nem kötelező: a nagy lapot tartsd meg olyan ütésre, amelyben pont van.</translation>
    </message>
    <message>
        <source>Once you are out of a suit, a small trump takes its {rank_A}.</source>
        <translation>Ha egy színből kifogytál, az ászát egy kis adu is elviszi.</translation>
    </message>
    <message>
        <source>One named card in the wrong pile decides a figure, whatever the points.</source>
        <translation>Egyetlen rossz helyre került lap eldönti a figurát, akárhány pontod van.</translation>
    </message>
    <message>
        <source>One suit without its low cards is enough to lose a betli.</source>
        <translation>Egyetlen szín, amelyből hiányzanak a kis lapok, elég a betli bukásához.</translation>
    </message>
    <message>
        <source>Play the highest card that is safe now, and keep the low ones.</source>
        <translation>A legnagyobb most biztonságos lapot tedd, a kicsiket tartsd meg.</translation>
    </message>
    <message>
        <source>Play with your partner</source>
        <translation>Játssz össze a társaddal</translation>
    </message>
    <message>
        <source>Put your points into your partner&apos;s tricks, where the declarer cannot get them.</source>
        <translation>A pontjaidat a társad ütéseibe kend: ott a felvevő nem fér hozzájuk.</translation>
    </message>
    <message>
        <source>Shed the high cards</source>
        <translation>Szabadulj a nagy lapoktól</translation>
    </message>
    <message>
        <source>Swap for a higher trump, unless a meld or a figure needs the card that you give.</source>
        <translation>Cserélj nagyobb adura, hacsak egy összefüggéshez vagy figurához nem kell az, amit odaadnál.</translation>
    </message>
    <message>
        <source>Szanzadu needs {ranks_A}</source>
        <translation>A szanzaduhoz ász kell</translation>
    </message>
    <message>
        <source>Take a trick that has points in it, or when you need the lead.</source>
        <translation>Üss, ha pont van az ütésben, vagy ha szükséged van a hívásra.</translation>
    </message>
    <message>
        <source>Take the trick</source>
        <translation>Vidd el az ütést</translation>
    </message>
    <message>
        <source>The béla doubles the game</source>
        <translation>A béla duplázza a partit</translation>
    </message>
    <message>
        <source>The game is worth little: the right trumps are worth what their figures bring.</source>
        <translation>A parti keveset ér: a jó adu annyit ér, amennyit a figurái hoznak.</translation>
    </message>
    <message>
        <source>The {rank_7} wins the last trick only if your trumps outlast theirs.</source>
        <translation>A hetes csak akkor viszi az utolsó ütést, ha az aduid tovább kitartanak, mint az övéik.</translation>
    </message>
    <message>
        <source>Ultimó needs long trumps</source>
        <translation>Az ultimóhoz hosszú adu kell</translation>
    </message>
    <message>
        <source>Wait for a better game</source>
        <translation>Várd ki a jobb játékot</translation>
    </message>
    <message>
        <source>Watch the figure&apos;s cards</source>
        <translation>Figyeld a figura lapjait</translation>
    </message>
    <message>
        <source>Wear down the ultimó</source>
        <translation>Koptasd az ultimót</translation>
    </message>
    <message>
        <source>Weigh the exchange</source>
        <translation>Mérlegeld a cserét</translation>
    </message>
    <message>
        <source>Where one card must win one trick, the lead into that trick decides.</source>
        <translation>Ha egy adott lapnak kell vinnie egy adott ütést, az dönt, ki hív bele.</translation>
    </message>
    <message>
        <source>Whoever announced has seen their cards: double only with cards that stop them.</source>
        <translation>Aki bemondott, látta a lapját: csak olyan lapra kontrázz, amely meg is állítja.</translation>
    </message>
    <message>
        <source>Win cheaply</source>
        <translation>Üss olcsón</translation>
    </message>
    <message>
        <source>Win with the costly card that could be caught later.</source>
        <translation>Azzal a drága lappal üss, amelyet később elfoghatnának.</translation>
    </message>
    <message>
        <source>Win with the lowest card that is enough, and keep the high one for bigger game.</source>
        <translation>A legkisebb elegendő lappal üss; a nagyot tartogasd nagyobb zsákmányra.</translation>
    </message>
    <message>
        <source>With the stronger trumps, lead them first: then nobody can trump your winners.</source>
        <translation>Ha erősebb vagy aduban, azzal kezdj: utána az ütőlapjaidat már nem ütik el.</translation>
    </message>
    <message>
        <source>Without trumps only {ranks_A} and their {ranks_X} stop a suit, and the stake is double.</source>
        <translation>Adu nélkül csak az ász és a tízese állít meg egy színt, a tét pedig dupla.</translation>
    </message>
</context>
<context>
    <name>CoachJudgement</name>
    <message>
        <source>Announce what pays, and no more.</source>
        <translation>Csak azt mondd be, ami megéri.</translation>
    </message>
    <message>
        <source>Every kind by turns.</source>
        <translation>Mindegyik fajtából felváltva.</translation>
    </message>
    <message>
        <source>Is the hand good enough?</source>
        <translation>Elég jó a lapod?</translation>
    </message>
    <message>
        <source>Judgement</source>
        <translation>Döntési helyzetek</translation>
    </message>
    <message>
        <source>Kontra or not?</source>
        <translation>Kontrázol vagy nem?</translation>
    </message>
    <message>
        <source>Mixed judgement</source>
        <translation>Vegyes helyzetek</translation>
    </message>
    <message>
        <source>One card is clearly best.</source>
        <translation>Egy lap egyértelműen a legjobb.</translation>
    </message>
    <message>
        <source>Take or pass?</source>
        <translation>Bemész vagy passzolsz?</translation>
    </message>
    <message>
        <source>What do you lead?</source>
        <translation>Mit hívsz?</translation>
    </message>
    <message>
        <source>What would you do?</source>
        <translation>Te mit tennél?</translation>
    </message>
    <message>
        <source>What your reviews found comes back, in other suits.</source>
        <translation>Amit az elemzés talált, más színekben tér vissza.</translation>
    </message>
    <message>
        <source>When doubling is worth the risk.</source>
        <translation>Mikor éri meg duplázni a tétet.</translation>
    </message>
    <message>
        <source>Which figures, if any?</source>
        <translation>Bemondasz valamit?</translation>
    </message>
    <message>
        <source>Your own mistakes</source>
        <translation>A saját hibáid</translation>
    </message>
    <message>
        <source>{count} due</source>
        <translation>{count} vár rád</translation>
    </message>
</context>
<context>
    <name>CoachOtherHands</name>
    <message>
        <source>In another hand, or face down in the talon.</source>
        <translation>Valamelyik másik kézben van, vagy lefordítva a talonban.</translation>
    </message>
    <message>
        <source>Not seen yet</source>
        <translation>Még nem láttad</translation>
    </message>
    <message>
        <source>Yellow: known to be in another hand.</source>
        <translation>Sárga: biztosan másnál van.</translation>
    </message>
    <message>
        <source>{name} has no {suits}</source>
        <translation>{name} kezében nincs {suits}</translation>
    </message>
    <message>
        <source>{name} has nothing above {cards}</source>
        <translation>{name} kezében nincs ennél nagyobb: {cards}</translation>
    </message>
    <message>
        <source>{name} holds or has discarded {cards}</source>
        <translation>{name} kezében van {cards}, ha le nem tette</translation>
    </message>
</context>
<context>
    <name>CoachPlans</name>
    <message>
        <source>Aim above all to defeat {bet}: your chance is {often}.</source>
        <translation>A fő cél, hogy elbukjon {bet}: erre {often} az esélyed.</translation>
    </message>
    <message>
        <source>Aim above all to make {bet}: your chance is {often}.</source>
        <translation>Most {bet} a legfontosabb: {often} eséllyel sikerül.</translation>
    </message>
    <message>
        <source>Always play the highest card that stays under.</source>
        <translation>Mindig a legnagyobb olyan lapot tedd, amelyik még alatta marad.</translation>
    </message>
    <message>
        <source>Cash {cards} early, while the others can still follow suit.</source>
        <translation>Hívd le korán {cards:t}, amíg még színt kell adni rá.</translation>
    </message>
    <message>
        <source>Draw trumps first, and then cash {cards}.</source>
        <translation>Előbb aduzz, aztán hívd le {cards:t}.</translation>
    </message>
    <message>
        <source>Keep leading {suits} to force out their trumps, and save your own.</source>
        <translation>Hívj újra meg újra {suits:t}, hogy kikényszerítsd az aduikat, a sajátjaidat pedig tartogasd.</translation>
    </message>
    <message>
        <source>Keep leading {suits} to force out their trumps, and save yours to guard {kept}.</source>
        <translation>Hívj újra meg újra {suits:t}, hogy kikényszerítsd az aduikat; a tieid őrizzék {kept:t}.</translation>
    </message>
    <message>
        <source>Lead cheap cards, and keep {cards} for the tricks that the other side leads.</source>
        <translation>Olcsó lapokat hívj, {cards:t} pedig tartsd meg arra, amikor az ellenfél hív.</translation>
    </message>
    <message>
        <source>Lead cheap cards, and use your best ones on tricks with points in them.</source>
        <translation>Olcsó lapokat hívj, a jókat pedig olyan ütésekre használd, amelyekben pont van.</translation>
    </message>
    <message>
        <source>Lead plain cards, and save your trumps to guard {kept}.</source>
        <translation>Ne adut hívj: az aduid őrizzék {kept:t}.</translation>
    </message>
    <message>
        <source>Lead trumps until the other side has none, and keep {kept} for its trick.</source>
        <translation>Aduzz, amíg az ellenfél aduja el nem fogy, {kept:t} pedig tartsd meg a maga ütésére.</translation>
    </message>
    <message>
        <source>Lead trumps when you can, so that the other side&apos;s go with yours.</source>
        <translation>Amikor csak tudsz, aduzz, hogy az ellenfél aduja együtt fogyjon a tiéddel.</translation>
    </message>
    <message>
        <source>Shed your high cards, and lead low ones that the declarer must go over.</source>
        <translation>A nagy lapjaidtól szabadulj meg, és olyan kicsiket hívj, amelyek fölé a felvevőnek tennie kell.</translation>
    </message>
    <message>
        <source>Take as few tricks as you can.</source>
        <translation>Üss minél kevesebbet.</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>A terv</translation>
    </message>
    <message>
        <source>Your danger is {cards}: shed what is high as soon as it is safe.</source>
        <translation>A veszély {cards}: amint biztonságos, szabadulj meg attól, ami nagy.</translation>
    </message>
</context>
<context>
    <name>CoachPlayOut</name>
    <message>
        <source>&amp;Claim the rest</source>
        <translation>A többi az &amp;enyém</translation>
    </message>
    <message>
        <source>C&amp;oncede the rest…</source>
        <translation>&amp;Bedobom a lapom…</translation>
    </message>
    <message>
        <source>Claim the rest</source>
        <translation>Terítek</translation>
    </message>
    <message>
        <source>Concede the rest</source>
        <translation>Bedobom</translation>
    </message>
    <message>
        <source>Give up the rest?</source>
        <translation>Bedobod a lapod?</translation>
    </message>
    <message>
        <source>I give up the rest.</source>
        <translation>A többit bedobom.</translation>
    </message>
    <message>
        <source>I take no trick!</source>
        <translation>Egyet sem ütök!</translation>
    </message>
    <message>
        <source>Let us play it out, if you please.</source>
        <translation>Kérem, inkább játsszuk végig.</translation>
    </message>
    <message>
        <source>Nobody can beat the cards you have left.</source>
        <translation>A megmaradt lapjaidat senki sem ütheti.</translation>
    </message>
    <message>
        <source>Nobody can make you take a trick now.</source>
        <translation>Már senki sem tud ütésbe hozni.</translation>
    </message>
    <message>
        <source>Not yet: the result may still change.</source>
        <translation>Még korai: az eredmény még változhat.</translation>
    </message>
    <message>
        <source>Not yet: you could still have to take a trick.</source>
        <translation>Korai még: lehet, hogy ütnöd kell.</translation>
    </message>
    <message>
        <source>Not yet: you could still lose a trick.</source>
        <translation>Korai még: más is üthet.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Játszom tovább</translation>
    </message>
    <message>
        <source>Play out the rest</source>
        <translation>Játsszuk le gyorsan</translation>
    </message>
    <message>
        <source>So it is.</source>
        <translation>Úgy van.</translation>
    </message>
    <message>
        <source>The remaining tricks cannot change the result.</source>
        <translation>A hátralévő ütések már nem változtatnak az eredményen.</translation>
    </message>
    <message>
        <source>The rest are mine!</source>
        <translation>A többi az enyém!</translation>
    </message>
    <message>
        <source>You can take no more tricks.</source>
        <translation>Több ütést már nem vihetsz.</translation>
    </message>
    <message>
        <source>You may still do better. If you give up, you lose every trick that you can still lose.</source>
        <translation>Még lehet keresnivalód. Ha bedobod, veszni hagyod, ami még menthető.</translation>
    </message>
</context>
<context>
    <name>CoachPractice</name>
    <message>
        <source>Another deal</source>
        <translation>Másik leosztás</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Choose a figure, and I will deal you a hand that is good enough for it. Making it is up to you. These deals do not count in the statistics.</source>
        <translation>Válassz egy figurát, és olyan lapot osztok, amellyel érdemes bemondani. Megcsinálni már neked kell. Ezek a leosztások nem számítanak bele a statisztikába.</translation>
    </message>
    <message>
        <source>No hand was found that suits it under these rules.</source>
        <translation>Ezekkel a szabályokkal nem találtam hozzá való lapot.</translation>
    </message>
    <message>
        <source>Practise a figure</source>
        <translation>Figura gyakorlása</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>Keverek…</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Kezdjük újra</translation>
    </message>
    <message>
        <source>This hand suits {figure}: announce it, then make it.</source>
        <translation>Ebben a lapban benne van {figure}: mondd be, aztán csináld is meg!</translation>
    </message>
    <message>
        <source>Under your rules every figure is switched off, so there is none to practise. You can switch figures on in the Settings, under Rules.</source>
        <translation>A szabályaidban minden figura ki van kapcsolva, így nincs mit gyakorolni. A figurákat a Beállításokban, a Szabályok lapon kapcsolhatod be.</translation>
    </message>
</context>
<context>
    <name>CoachPrintedReview</name>
    <message>
        <source>Deal {number}: {about}</source>
        <translation>{number}. leosztás: {about}</translation>
    </message>
    <message>
        <source>In the trick: {cards}</source>
        <translation>Az ütésben: {cards}</translation>
    </message>
    <message>
        <source>Seat {seat}</source>
        <translation>{seat}. játékos</translation>
    </message>
    <message>
        <source>Your cards: {cards}</source>
        <translation>A lapjaid: {cards}</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>befejezetlen</translation>
    </message>
</context>
<context>
    <name>CoachProblems</name>
    <message>
        <source>Best</source>
        <translation>Legjobb</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Ez a jobb</translation>
    </message>
    <message>
        <source>In the deal you chose: {choice}.</source>
        <translation>A játékban ezt választottad: {choice}.</translation>
    </message>
    <message>
        <source>Looking for a good question…</source>
        <translation>Keresek egy jó kérdést…</translation>
    </message>
    <message>
        <source>No mistake is waiting any more.</source>
        <translation>Már egyetlen hibád sem vár ismétlésre.</translation>
    </message>
    <message>
        <source>Nothing is due now. The next comes back in {days} days.</source>
        <translation>Most nincs mit ismételni. A következő {days} nap múlva kerül sorra.</translation>
    </message>
    <message>
        <source>Nothing is due now. The next comes back tomorrow.</source>
        <translation>Mára nincs ismételnivaló: a hibáid holnap kerülnek sorra.</translation>
    </message>
    <message>
        <source>Practise them now</source>
        <translation>Gyakorolom most</translation>
    </message>
    <message>
        <source>Review a deal, and its mistakes will come back here as questions.</source>
        <translation>Elemezz egy leosztást, és a hibái kérdésként térnek vissza ide.</translation>
    </message>
    <message>
        <source>Right: {choice}.</source>
        <translation>Helyes: {choice}.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mutasd a megoldást</translation>
    </message>
    <message>
        <source>The best choice: {choice}.</source>
        <translation>A legjobb választás: {choice}.</translation>
    </message>
    <message>
        <source>There is something better. Try once more.</source>
        <translation>Van ennél jobb. Próbáld meg még egyszer!</translation>
    </message>
    <message>
        <source>This is from a deal of yours. The suits may be changed.</source>
        <translation>Ez az egyik saját leosztásodból való. A színek mások lehetnek.</translation>
    </message>
    <message>
        <source>To say nothing, go back to the cards and play any.</source>
        <translation>Ha semmit sem mondanál, menj vissza a lapokhoz, és tedd ki bármelyiket.</translation>
    </message>
    <message>
        <source>Under these rules I found no such question.</source>
        <translation>Ezekkel a szabályokkal nem találtam ilyen kérdést.</translation>
    </message>
    <message>
        <source>Well chosen: {choice}.</source>
        <translation>Jól döntöttél: {choice}.</translation>
    </message>
    <message>
        <source>What do you lead?</source>
        <translation>Mit hívsz?</translation>
    </message>
    <message>
        <source>What do you say?</source>
        <translation>Mit mondasz?</translation>
    </message>
    <message>
        <source>Which card do you discard?</source>
        <translation>Melyik lapot teszed le?</translation>
    </message>
    <message>
        <source>Which card do you play?</source>
        <translation>Melyik lapot teszed?</translation>
    </message>
    <message>
        <source>You have {count} more for today.</source>
        <translation>Mára még {count} kérdés maradt.</translation>
    </message>
    <message>
        <source>You played</source>
        <translation>Ezt tetted</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>A válaszod</translation>
    </message>
    <message>
        <source>Your answer: {choice}.</source>
        <translation>A válaszod: {choice}.</translation>
    </message>
    <message>
        <source>{choice}, as in the deal.</source>
        <translation>{choice}, mint a játékban.</translation>
    </message>
    <message>
        <source>{choice}: that is about as good as the best.</source>
        <translation>{choice}: ez nagyjából ugyanolyan jó, mint a legjobb.</translation>
    </message>
    <message>
        <source>{grade}: on average it costs {loss}.</source>
        <translation>{grade}: átlagosan {loss} a veszteség.</translation>
    </message>
    <message>
        <source>{words}, and nothing more</source>
        <translation>{words}, és semmi több</translation>
    </message>
</context>
<context>
    <name>CoachPuzzles</name>
    <message>
        <source>Any theme</source>
        <translation>Bármilyen téma</translation>
    </message>
    <message>
        <source>Defeat {bet}! {name} has undertaken this: “{condition}”</source>
        <translation>Bukjon el {bet}! {name} ezt vállalta: „{condition}”</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Könnyű</translation>
    </message>
    <message>
        <source>Every hand is open, and only one card will do.</source>
        <translation>Minden lapot látsz, és csak egyetlen lap vezet célra.</translation>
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
        <source>Make {bet}! {condition}</source>
        <translation>A cél {bet}. {condition}</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Közepes</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Következő</translation>
    </message>
    <message>
        <source>None with this theme turned up, so here is another.</source>
        <translation>Ilyen témájú most nem akadt, itt egy másik.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Most nem sikerült</translation>
    </message>
    <message>
        <source>Only an easier one with this theme turned up.</source>
        <translation>Ebben a témában most csak könnyebb akadt.</translation>
    </message>
    <message>
        <source>Play the {card}.</source>
        <translation>Játszd ki a {card:t}!</translation>
    </message>
    <message>
        <source>Play the {card}: every other card fails.</source>
        <translation>Játszd ki a {card:t}: minden más lappal elbuksz.</translation>
    </message>
    <message>
        <source>Puzzle no. {number}
Solved at first try: {solved}</source>
        <translation>{number}. feladvány
Elsőre megoldva: {solved}</translation>
    </message>
    <message>
        <source>Right so far.</source>
        <translation>Eddig jó.</translation>
    </message>
    <message>
        <source>Show the card</source>
        <translation>Mutasd a lapot</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Megoldottad!</translation>
    </message>
    <message>
        <source>Solved! Go on to the next puzzle.</source>
        <translation>Megoldottad! Jöhet a következő feladvány.</translation>
    </message>
    <message>
        <source>The {card} fails against the best reply. Play on to see why, or try again.</source>
        <translation>A {card} nem jó, ha az ellenfél hibátlanul játszik. Próbáld újra, vagy játssz tovább, és meglátod, miért.</translation>
    </message>
    <message>
        <source>The {card} fails against the best reply: {reason}. Try again.</source>
        <translation>A {card} nem jó, ha az ellenfél hibátlanul játszik: {reason}. Próbáld újra!</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Téma</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Újra</translation>
    </message>
    <message>
        <source>Win the game as a defender: you and your partner together need as many points as {name}.</source>
        <translation>Buktasd meg a partit: a társaddal együtt gyűjtsetek legalább annyi pontot, mint {name}!</translation>
    </message>
    <message>
        <source>Win the game as a defender: {name} must not end with the most points.</source>
        <translation>Buktasd meg a partit: ne {name} gyűjtse a legtöbb pontot!</translation>
    </message>
    <message>
        <source>Win the game: end with more points than any opponent.</source>
        <translation>Nyerd meg a partit: a végén neked legyen a legtöbb pontod!</translation>
    </message>
    <message>
        <source>Win the game: end with more points than both opponents together.</source>
        <translation>Nyerd meg a partit: a végén több pontod legyen, mint a két ellenfélnek együtt!</translation>
    </message>
</context>
<context>
    <name>CoachReasonsBets</name>
    <message>
        <source>Every card that it names is in your hand.</source>
        <translation>Minden lapod megvan hozzá.</translation>
    </message>
    <message>
        <source>In the game, your points and your partner&apos;s count together.</source>
        <translation>A partiban a te pontjaid és a társadéi összeadódnak.</translation>
    </message>
    <message>
        <source>It defeats {bet}, which needs {cards}.</source>
        <translation>Ezzel elbukik {bet}, mert elviszed előle {cards:t}.</translation>
    </message>
    <message>
        <source>It defeats {bet}: {count} is then out of reach.</source>
        <translation>Ezzel elbukik {bet}: már nem jöhet össze {count} pont.</translation>
    </message>
    <message>
        <source>It needs {cards} from your hand.</source>
        <translation>Nálad van {cards}, enélkül pedig nem sikerülhet.</translation>
    </message>
    <message>
        <source>It needs {cards}, face up on the talon.</source>
        <translation>Kellene hozzá {cards}, de a talonban fekszik.</translation>
    </message>
    <message>
        <source>It needs {cards}, which you lack and no card can catch.</source>
        <translation>Kellene hozzá {cards}, de nincs nálad, és elfogni sem lehet.</translation>
    </message>
    <message>
        <source>It takes {count} points in tricks.</source>
        <translation>{count} pontot kell hozzá ütni.</translation>
    </message>
    <message>
        <source>It takes {count} points, melds included.</source>
        <translation>{count} pont kell hozzá, az összefüggésekkel együtt.</translation>
    </message>
    <message>
        <source>It turns on {cards}, which you hold and nobody can beat.</source>
        <translation>A hozzá kellő lapok közül nálad van {cards}, és ezt senki sem ütheti el.</translation>
    </message>
    <message>
        <source>Melds alone give {other}, which is enough.</source>
        <translation>Már az összefüggések {other} pontja is elég hozzá.</translation>
    </message>
    <message>
        <source>Melds give {other}, so {count} more must come from tricks.</source>
        <translation>Az összefüggések {other} pontot hoznak, így még {count} kell ütésekből.</translation>
    </message>
    <message>
        <source>The declarer needs more points than both defenders together.</source>
        <translation>A felvevőnek több pont kell, mint a két ellenjátékosnak együtt.</translation>
    </message>
    <message>
        <source>The {bela} doubles it too: the stake is {other}, not {count}.</source>
        <translation>A {bela} ezt is megduplázza: a tét {count} helyett {other}.</translation>
    </message>
    <message>
        <source>With it you reach the {count} that {bet} needs.</source>
        <translation>Ezzel megvan {bet}: eléred a szükséges pontszámot ({count}).</translation>
    </message>
    <message>
        <source>With this trick {bet} is sure of {cards}.</source>
        <translation>Ezzel az ütéssel {bet} biztosan megkapja {cards:t}.</translation>
    </message>
    <message>
        <source>You hold none of the cards that it needs.</source>
        <translation>A hozzá szükséges lapok közül egy sincs nálad.</translation>
    </message>
    <message>
        <source>You hold {cards}, and have only {missing} to catch.</source>
        <translation>Nálad van {cards}, már csak {missing:t} kell elfognod.</translation>
    </message>
    <message>
        <source>You hold {cards}, which {by:any} can catch.</source>
        <translation>Nálad van {cards}, de {by:any} elfoghatja.</translation>
    </message>
    <message>
        <source>You lack {cards}, and would have to catch every card that you lack.</source>
        <translation>Nincs nálad {cards}, és ami hiányzik, azt mind el kellene fognod.</translation>
    </message>
    <message>
        <source>{bet} turns on {cards}, which you keep this way.</source>
        <translation>{bet} sorsát {cards} dönti el, és így megtartod.</translation>
    </message>
    <message>
        <source>{name}&apos;s {figure}</source>
        <translation>{name} {figure:j}</translation>
    </message>
</context>
<context>
    <name>CoachReasonsBids</name>
    <message>
        <source>A declarer who loses pays both opponents; a defender pays only one.</source>
        <translation>A vesztes felvevő mindkét ellenfelével szemben veszít, az ellenjátékos csak eggyel.</translation>
    </message>
    <message>
        <source>A weak declarer gets doubled, while a defender may double: in kontras the pass gains {gain}.</source>
        <translation>A gyenge felvevőt megkontrázzák, ellenjátékosként viszont te kontrázhatsz: a kontrákon a passz {gain:t} nyer.</translation>
    </message>
    <message>
        <source>If you pass, klopitzky follows {share} of the time.</source>
        <translation>Ha passzolsz, {share} eséllyel klopitzky következik.</translation>
    </message>
    <message>
        <source>If you pass, somebody else chooses the trumps {share} of the time, and you then win {often} of those games.</source>
        <translation>Ha passzolsz, {share} eséllyel más választ adut, és akkor {often} eséllyel nyered a partit.</translation>
    </message>
    <message>
        <source>If you pass, the deal is thrown in {share} of the time, and nobody wins or loses anything.</source>
        <translation>Ha passzolsz, {share} eséllyel bedobjátok a lapokat, és senki sem ír semmit.</translation>
    </message>
    <message>
        <source>If you pass, you get to play {playing} in the second round {share} of the time, and win {often} of those games.</source>
        <translation>Ha passzolsz, a második körben {share} eséllyel te játszhatsz {playing}, és akkor {often} eséllyel nyered a partit.</translation>
    </message>
    <message>
        <source>It also stops the other side&apos;s figures, which would otherwise cost you {cost} more.</source>
        <translation>Az ellenfél figuráinak is útját állod: különben {cost:val} többe kerülnének neked.</translation>
    </message>
    <message>
        <source>Szanzadu is played for a higher stake, which only adds to a likely loss.</source>
        <translation>A szanzadu tétje nagyobb, és ez csak növelné a valószínű veszteséget.</translation>
    </message>
    <message>
        <source>Szanzadu is played for a higher stake, which pays when you are likelier to win than not.</source>
        <translation>A szanzadu tétje nagyobb, és ez megéri, ha inkább nyersz, mint vesztesz.</translation>
    </message>
    <message>
        <source>This way the figures that you may get to announce, chiefly {figures}, bring {gain} more on average.</source>
        <translation>Így azok a figurák, amelyeket később talán bemondhatsz, főleg {figures:a}, átlagosan {gain:val} többet hoznak.</translation>
    </message>
    <message>
        <source>in betli</source>
        <translation>betliben</translation>
    </message>
    <message>
        <source>with {suits} as trumps</source>
        <translation>{suits} aduval</translation>
    </message>
    <message>
        <source>without trumps</source>
        <translation>adu nélkül</translation>
    </message>
    <message>
        <source>{playing} you win the game only {often} of the time, but passing is worse.</source>
        <translation>{playing} csak {often} eséllyel nyered a partit, de a passz még rosszabb.</translation>
    </message>
    <message>
        <source>{playing} you win the game {often} of the time.</source>
        <translation>{playing} {often} eséllyel nyered a partit.</translation>
    </message>
    <message>
        <source>{playing} you win the game {ours} of the time, {rival} {theirs}.</source>
        <translation>{playing} {ours} eséllyel nyered a partit, {rival} {theirs} eséllyel.</translation>
    </message>
    <message>
        <source>{playing} you would win the game only {often} of the time.</source>
        <translation>{playing} csak {often} eséllyel nyernéd a partit.</translation>
    </message>
    <message>
        <source>{playing} you would win the game {often} of the time, but passing pays better.</source>
        <translation>{playing} {often} eséllyel nyernéd a partit, de a passz többet ígér.</translation>
    </message>
</context>
<context>
    <name>CoachReasonsChances</name>
    <message>
        <source>After it you win the game {theirs} of the time, not {ours}.</source>
        <translation>Utána {ours} helyett csak {theirs} eséllyel nyered a partit.</translation>
    </message>
    <message>
        <source>After it {bet} fails {theirs} of the time, not {ours}.</source>
        <translation>Utána {bet} {ours} helyett csak {theirs} eséllyel bukik el.</translation>
    </message>
    <message>
        <source>After it {bet} succeeds {theirs} of the time, not {ours}.</source>
        <translation>Utána {bet} {ours} helyett csak {theirs} eséllyel sikerül.</translation>
    </message>
    <message>
        <source>All in all this way gains {gain} on average over {choice}.</source>
        <translation>Mindent összevéve így átlagosan {gain:val} jobban jársz, mint ha {choice:t} választod.</translation>
    </message>
    <message>
        <source>But it lets the other side speak again, and the figures that it may then announce cost you {cost} on average.</source>
        <translation>Csakhogy utána az ellenfél újra szóhoz jut, és amit akkor még bemondhat, az átlagosan {cost:t} visz el.</translation>
    </message>
    <message>
        <source>But just when it goes wrong the other side is likely to double, which costs you {cost} on average.</source>
        <translation>Csakhogy épp akkor kontráznák meg, amikor rosszul áll, és ez átlagosan {cost:t} visz el.</translation>
    </message>
    <message>
        <source>But playing for it costs you {cost} on average in {bet}.</source>
        <translation>Csakhogy ha erre is játszol, azt megsínyli {bet}: ez átlagosan {cost:t} visz el.</translation>
    </message>
    <message>
        <source>By the lessons&apos; count your hand rates {count}, and you need {need}.</source>
        <translation>A leckék számolása szerint a lapod értéke {count}, és ehhez {need} kell.</translation>
    </message>
    <message>
        <source>Even your best chance, {bet}, would succeed only {often} of the time, and loses {stake} when it fails.</source>
        <translation>A legtöbb esélye ennek van: {bet}. De ez is csak {often} eséllyel sikerülne, és ha elbukik, {stake:t} vesztesz rajta.</translation>
    </message>
    <message>
        <source>Folding loses {fold} for certain; playing on is for twice that, and pays if you win one game in four. You win {often} of them.</source>
        <translation>A feladással biztosan {fold:t} vesztesz. Ha továbbjátszol, dupla a tét, és ez akkor éri meg, ha négy partiból egyet megnyersz. Az esélyed {often}.</translation>
    </message>
    <message>
        <source>I can give no simple reason: it just turns out better in the deals that I played on.</source>
        <translation>Egyszerű okot nem tudok mondani: a végigjátszott leosztásokban így jön ki jobban.</translation>
    </message>
    <message>
        <source>Instead {bet} would succeed {often} of the time, for a stake of {count}, not {other}.</source>
        <translation>Helyette {bet} {often} eséllyel sikerülne, a tétje pedig {other} helyett {count}.</translation>
    </message>
    <message>
        <source>It makes no real difference here: every choice is about as good.</source>
        <translation>Itt nincs érdemi különbség: mindegyik választás nagyjából ugyanolyan jó.</translation>
    </message>
    <message>
        <source>It makes no real difference here: the result is as good as settled, whichever card you play.</source>
        <translation>Itt nincs érdemi különbség: az eredmény gyakorlatilag eldőlt, bármelyik lapot teszed.</translation>
    </message>
    <message>
        <source>It makes no real difference here: {choices:any} would do as well.</source>
        <translation>Itt nincs érdemi különbség: {choices:any} ugyanúgy megfelel.</translation>
    </message>
    <message>
        <source>So you win the game {ours} of the time; with {choice}, {theirs}.</source>
        <translation>Így {ours} eséllyel nyered a partit; ha {choice:t} választod, {theirs} eséllyel.</translation>
    </message>
    <message>
        <source>So {bet} fails {ours} of the time; with {choice}, {theirs}.</source>
        <translation>Így {bet} {ours} eséllyel bukik el; ha {choice:t} választod, {theirs} eséllyel.</translation>
    </message>
    <message>
        <source>So {bet} succeeds {ours} of the time; with {choice}, {theirs}.</source>
        <translation>Így {bet} {ours} eséllyel sikerül; ha {choice:t} választod, {theirs} eséllyel.</translation>
    </message>
    <message>
        <source>The rules leave you no other choice.</source>
        <translation>A szabályok szerint nincs más választásod.</translation>
    </message>
    <message>
        <source>This way you can still add {bet} after the pick-up, and win both.</source>
        <translation>Így {bet:t} a felvétel után még hozzámondhatod, és mindkettőt megnyerheted.</translation>
    </message>
    <message>
        <source>{bet} fails only {often} of the time, so doubling it would mostly double your loss.</source>
        <translation>{bet} csak {often} eséllyel bukik el, így a duplázással többnyire a veszteségedet dupláznád.</translation>
    </message>
    <message>
        <source>{bet} fails {often} of the time, so you want its stake to be {other}, not {count}.</source>
        <translation>{bet} {often} eséllyel elbukik, ezért neked jó, ha a tétje {count} helyett {other}.</translation>
    </message>
    <message>
        <source>{bet} fails {often} of the time.</source>
        <translation>{bet} {often} eséllyel bukik el.</translation>
    </message>
    <message>
        <source>{bet} needs {need} points in tricks, and about {count} can be expected here.</source>
        <translation>{bet:hoz} {need} pontot kell ütni, itt pedig nagyjából {count} várható.</translation>
    </message>
    <message>
        <source>{bet} succeeds only {often} of the time, so doubling it would mostly double your loss.</source>
        <translation>{bet} csak {often} eséllyel sikerül, így a duplázással többnyire a veszteségedet dupláznád.</translation>
    </message>
    <message>
        <source>{bet} succeeds {often} of the time, for {stake}.</source>
        <translation>{bet} {often} eséllyel sikerül, és {stake:t} ér.</translation>
    </message>
    <message>
        <source>{bet} succeeds {often} of the time, for {stake}; unannounced, it earns nothing.</source>
        <translation>{bet} {often} eséllyel sikerül, és {stake:t} ér; bemondás nélkül semmit.</translation>
    </message>
    <message>
        <source>{bet} succeeds {often} of the time, so you want its stake to be {other}, not {count}.</source>
        <translation>{bet} {often} eséllyel sikerül, ezért neked jó, ha a tétje {count} helyett {other}.</translation>
    </message>
    <message>
        <source>{bet} succeeds {often} of the time.</source>
        <translation>{bet} {often} eséllyel sikerül.</translation>
    </message>
    <message>
        <source>{bet} would succeed only {often} of the time, and loses {stake} when it fails.</source>
        <translation>{bet} csak {often} eséllyel sikerülne, és ha elbukik, {stake:t} vesztesz rajta.</translation>
    </message>
</context>
<context>
    <name>CoachReasonsDucking</name>
    <message>
        <source>In the suit of {card} the other side may hold {count} higher and {other} lower.</source>
        <translation>{card} színében az ellenfélnél {count} nagyobb és {other} kisebb lap lehet.</translation>
    </message>
    <message>
        <source>In this trick the two fare alike, so be rid of {card}: {rival} is the lower card to keep.</source>
        <translation>Ebben az ütésben a kettő egyforma, ezért {card} menjen: {rival} a kisebb, azt érdemes megtartani.</translation>
    </message>
    <message>
        <source>Nobody on the other side can stay under {card}.</source>
        <translation>{card} alá az ellenfél nem tud tenni.</translation>
    </message>
    <message>
        <source>The other side cannot follow {card}.</source>
        <translation>{card} színéből az ellenfélnek nem lehet lapja.</translation>
    </message>
    <message>
        <source>You must overtake, so you cannot stay under with {cards:any}.</source>
        <translation>Felül kell ütnöd, ezért {cards:any,val} nem maradhatsz alatta.</translation>
    </message>
    <message>
        <source>{card} goes over the table&apos;s card while that does little harm, and {rival} stays for later.</source>
        <translation>{card:val} most ütsz, amikor még keveset árt, {rival} pedig megmarad későbbre.</translation>
    </message>
    <message>
        <source>{card} leaves the declarer&apos;s card on top; {rival} would let the declarer off.</source>
        <translation>{card:val} a felvevő lapja marad felül; {rival:val} kisegítenéd.</translation>
    </message>
    <message>
        <source>{card} stays under; {rival} would beat what lies on the table.</source>
        <translation>{card} alatta marad; {rival} ütné az asztalon lévő lapot.</translation>
    </message>
</context>
<context>
    <name>CoachReasonsFortunes</name>
    <message>
        <source>After {card} your partner takes this trick {ours} of the time, after {rival} only {theirs}.</source>
        <translation>{card} után {ours} eséllyel a társad viszi ezt az ütést, {rival} után csak {theirs} eséllyel.</translation>
    </message>
    <message>
        <source>After {rival} you have to take a trick with {other} {theirs} of the time, this way only {ours}.</source>
        <translation>{rival} után {theirs} eséllyel ütnöd kell {other:val}, így csak {ours} eséllyel.</translation>
    </message>
    <message>
        <source>By the end your side takes {points} more on average than after {rival}.</source>
        <translation>A végére átlagosan {points:val} többet ütünk, mint {rival} után.</translation>
    </message>
    <message>
        <source>Kept back, {rival} ends in your side&apos;s tricks {ours} of the time; now it would be as good as lost.</source>
        <translation>Ha megtartod, {rival} {ours} eséllyel hazajön; most gyakorlatilag elveszne.</translation>
    </message>
    <message>
        <source>Kept back, {rival} ends in your side&apos;s tricks {ours} of the time; played now, only {theirs}.</source>
        <translation>Ha megtartod, {rival} {ours} eséllyel hazajön; ha most kiteszed, csak {theirs} eséllyel.</translation>
    </message>
    <message>
        <source>Kept back, {rival} takes a later trick {ours} of the time.</source>
        <translation>Ha megtartod, {rival} később {ours} eséllyel ütést visz.</translation>
    </message>
    <message>
        <source>Mostly they have to throw it on {card}.</source>
        <translation>Többnyire rá kell dobniuk, amikor {card} üt.</translation>
    </message>
    <message>
        <source>Plain leads, mostly {suits}, make the other side spend trumps: {ours} of them on average this way, but only {theirs} after {rival}.</source>
        <translation>A színhívások, főleg a {suits}, adura kényszerítik az ellenfelet: így átlagosan {ours} aduja megy el erre, {rival} után csak {theirs}.</translation>
    </message>
    <message>
        <source>Plain leads, mostly {suits}, make you spend trumps: {theirs} of them on average after {rival}, but only {ours} this way.</source>
        <translation>A színhívások, főleg a {suits}, adura kényszerítenek: {rival} után átlagosan {theirs} adud megy el erre, így csak {ours}.</translation>
    </message>
    <message>
        <source>Played now, {card} ends in your side&apos;s tricks {ours} of the time; kept back, only {theirs}.</source>
        <translation>Ha most kiteszed, {card} {ours} eséllyel hazajön; ha visszatartod, csak {theirs} eséllyel.</translation>
    </message>
    <message>
        <source>The danger is a trump from a hand that is out of the suit.</source>
        <translation>Az a veszély, hogy akinek nincs ebből a színből, aduval üt.</translation>
    </message>
    <message>
        <source>The danger is {card}.</source>
        <translation>Az a veszély, hogy {card} elüti.</translation>
    </message>
    <message>
        <source>The other side has to trump {card} {ours} of the time, and that costs you no trump of your own, as {rival} would.</source>
        <translation>{card:t} az ellenfélnek {ours} eséllyel aduval kell ütnie, és ez neked nem kerül aduba; {rival} abba kerülne.</translation>
    </message>
    <message>
        <source>The other side trumps {rival} {theirs} of the time, and {card} only {ours}.</source>
        <translation>{rival:t} {theirs} eséllyel aduval ütik el, {card:t} csak {ours} eséllyel.</translation>
    </message>
    <message>
        <source>This way you save {other} {ours} of the time, after {rival} only {theirs}.</source>
        <translation>Így {other} {ours} eséllyel hazajön, {rival} után csak {theirs} eséllyel.</translation>
    </message>
    <message>
        <source>This way your side catches {other} {ours} of the time, after {rival} only {theirs}.</source>
        <translation>Így {ours} eséllyel elfogjuk {other:t}, {rival} után csak {theirs} eséllyel.</translation>
    </message>
    <message>
        <source>This way your side takes the last trick {ours} of the time, after {rival} only {theirs}.</source>
        <translation>Így {ours} eséllyel miénk az utolsó ütés, {rival} után csak {theirs} eséllyel.</translation>
    </message>
    <message>
        <source>When it works, it is mostly with {card}.</source>
        <translation>Ha sikerül, akkor többnyire {card:val}.</translation>
    </message>
    <message>
        <source>With {card} your side takes this trick {ours} of the time, with {rival} only {theirs}.</source>
        <translation>{card:val} {ours} eséllyel miénk ez az ütés, {rival:val} csak {theirs} eséllyel.</translation>
    </message>
    <message>
        <source>Your partner is ahead, but the declarer is still to play, and takes the trick {ours} of the time.</source>
        <translation>Most a társad áll ütésre, de a felvevő még hátravan, és {ours} eséllyel elviszi.</translation>
    </message>
    <message>
        <source>{card} forces a trump out of the other side {ours} of the time, {rival} only {theirs}.</source>
        <translation>{card} {ours} eséllyel kiszedi az ellenfél egy aduját, {rival} csak {theirs} eséllyel.</translation>
    </message>
    <message>
        <source>{card} is sure to take this trick; with {rival} your side takes it only {theirs} of the time.</source>
        <translation>{card} biztosan viszi ezt az ütést; {rival:val} csak {theirs} eséllyel lenne a miénk.</translation>
    </message>
</context>
<context>
    <name>CoachReasonsHand</name>
    <message>
        <source>In trumps you hold {count}, and the others at most {other}.</source>
        <translation>{count} adu van nálad, kint legfeljebb {other}.</translation>
    </message>
    <message>
        <source>In {suits} you hold {size}: {ranks}.</source>
        <translation>{size} {suits} van nálad: {ranks}.</translation>
    </message>
    <message>
        <source>Nobody can beat these: {bare}.</source>
        <translation>Ezeket senki sem tudja felülütni: {bare}.</translation>
    </message>
    <message>
        <source>Nobody can play a lower card under these: {bare}.</source>
        <translation>Ezek alá nem tudnak tenni: {bare}.</translation>
    </message>
    <message>
        <source>Of the top trumps you lack {cards}.</source>
        <translation>A legnagyobb aduk közül nincs nálad {cards}.</translation>
    </message>
    <message>
        <source>Outside trumps your top cards are {bare}.</source>
        <translation>Erős lapjaid a többi színben: {bare}.</translation>
    </message>
    <message>
        <source>The {count} highest trumps are yours.</source>
        <translation>Nálad van a {count} legnagyobb adu.</translation>
    </message>
    <message>
        <source>Whoever can overtake must, so a low card does not shield a high one.</source>
        <translation>Aki tud, köteles felülütni, így a kis lap nem védi meg a nagyot.</translation>
    </message>
    <message>
        <source>You have no plain {rank_A}.</source>
        <translation>Adun kívül egyetlen ászod sincs.</translation>
    </message>
    <message>
        <source>You have no {rank_A}.</source>
        <translation>Egyetlen ászod sincs.</translation>
    </message>
    <message>
        <source>You hold no {suits} at all.</source>
        <translation>Egyetlen {suits} sincs nálad.</translation>
    </message>
    <message>
        <source>Your only plain {rank_A} is {cards}.</source>
        <translation>Adun kívül az egyetlen ászod {cards}.</translation>
    </message>
    <message>
        <source>Your only {rank_A} is {cards}.</source>
        <translation>Az egyetlen ászod {cards}.</translation>
    </message>
    <message>
        <source>Your only {suit} is the {rank}.</source>
        <translation>Csak egy {suit} van nálad: a {rank}.</translation>
    </message>
    <message>
        <source>Your top cards are {bare}.</source>
        <translation>Erős lapjaid: {bare}.</translation>
    </message>
</context>
<context>
    <name>CoachReasonsMelds</name>
    <message>
        <source>A discard counts for nobody: with {card} you put away {points}, with {rival} {more}.</source>
        <translation>A letett lap senkinek sem számít: {card:val} {points:t} teszel félre, {rival:val} {more:t}.</translation>
    </message>
    <message>
        <source>A {bela} that counts doubles the game and every figure, win or lose.</source>
        <translation>Az érvényes {bela} megduplázza a partit és minden figurát, akár nyersz, akár vesztesz.</translation>
    </message>
    <message>
        <source>A {bela} that counts doubles the game, win or lose.</source>
        <translation>Az érvényes {bela} megduplázza a partit, akár nyersz, akár vesztesz.</translation>
    </message>
    <message>
        <source>Declared, that is {points} towards the game, unless another meld is as good; undeclared, nothing.</source>
        <translation>Bemondva ez {points} a partihoz, hacsak másnak nincs legalább ilyen jó összefüggése; bemondás nélkül semmi.</translation>
    </message>
    <message>
        <source>Declared, that is {points} towards the game, unless another meld is better; undeclared, nothing.</source>
        <translation>Bemondva ez {points} a partihoz, hacsak másnak nincs jobb összefüggése; bemondás nélkül semmi.</translation>
    </message>
    <message>
        <source>Declaring is usual, but here it would show the other side cards that they had better not know of.</source>
        <translation>Be szokás mondani, de itt olyan lapokat mutatnál meg vele, amelyekről jobb, ha az ellenfél nem tud.</translation>
    </message>
    <message>
        <source>Discarding {card} would break up your {melds}.</source>
        <translation>Ha {card:t} teszed le, oda ez az összefüggés: {melds}.</translation>
    </message>
    <message>
        <source>For {key}, the swap brings you {cards} ({points}).</source>
        <translation>{key} helyett a cserével megkapod {cards:t} ({points}).</translation>
    </message>
    <message>
        <source>In declared melds the declarer has {count}, the defenders together {other}.</source>
        <translation>A bemondott összefüggésekből a felvevőnek {count} pontja van, az ellenjátékosoknak együtt {other}.</translation>
    </message>
    <message>
        <source>It brings no points under these rules, but it can void a weaker meld.</source>
        <translation>Ezekkel a szabályokkal nem ér pontot, de érvénytelenítheti más gyengébb összefüggését.</translation>
    </message>
    <message>
        <source>Swapping for both brings you {card} too, and lets you discard your worst card.</source>
        <translation>Ha mindkettőre cserélsz, megkapod {card:t} is, és leteheted a legrosszabb lapodat.</translation>
    </message>
    <message>
        <source>Swapping would break up your {melds}.</source>
        <translation>A cserével oda lenne ez az összefüggés: {melds}.</translation>
    </message>
    <message>
        <source>Taking {card} too would cost you a discard, and you need your cards more.</source>
        <translation>Ha {card:t} is felvennéd, le kellene tenned egy lapot, pedig a lapjaidra nagyobb szükséged van.</translation>
    </message>
    <message>
        <source>That gives you: {melds}.</source>
        <translation>Így ez jön össze: {melds}.</translation>
    </message>
    <message>
        <source>The declarer&apos;s melds bring {count} points, and the other side&apos;s {other}.</source>
        <translation>A felvevő összefüggései {count} pontot érnek, az ellenfeléé {other} pontot.</translation>
    </message>
    <message>
        <source>The swap would bring {cards} ({points}), but the other side would then know that much of your hand.</source>
        <translation>A cserével megkapnád {cards:t} ({points}), de az ellenfél ennyivel többet tudna a lapodról.</translation>
    </message>
    <message>
        <source>The {bela} brings {points}, whatever the others declare.</source>
        <translation>A {bela} {points}, bármit mondanak is be a többiek.</translation>
    </message>
    <message>
        <source>You could swap {first} for {last}.</source>
        <translation>Cserélhetnél: {first} helyett tiéd lenne {last}.</translation>
    </message>
    <message numerus="yes">
        <source>You keep {cards}, which %n figure(s) need: {figures}.</source>
        <translation>
            <numerusform>Megtartod {cards:t}, amely {figures:a,hoz} kell.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your melds: {melds}.</source>
        <translation>Összefüggéseid: {melds}.</translation>
    </message>
</context>
<context>
    <name>CoachReasonsNamedTricks</name>
    <message>
        <source>For {bet} the trumps go first: one could beat {cards}.</source>
        <translation>{bet:hoz} előbb le kell húzni az adukat, különben elüthetik {cards:t}.</translation>
    </message>
    <message>
        <source>For {figure} the {rank} must last to the end, and {cards} would spend one of the trumps that guard it.</source>
        <translation>{figure:hoz} {rank:szo,a,nak} a végéig ki kell tartania, {cards:val} pedig az egyik őrző adudat használnád el.</translation>
    </message>
    <message>
        <source>For {figure} the {rank} must last until trick {number}, and {cards} would spend one of the trumps that guard it.</source>
        <translation>{figure:hoz} {rank:szo,a,nak} ki kell tartania {number:a}. ütésig, {cards:val} pedig az egyik őrző adudat használnád el.</translation>
    </message>
    <message>
        <source>It attacks {bet}: leading {suit} may force out {cards} too early.</source>
        <translation>Ha {suit:t} hívsz, idő előtt kihúzhatod {cards:t}, és akkor elbukik {bet}.</translation>
    </message>
    <message>
        <source>It defeats {bet}: {cards} cannot win a trick in another suit.</source>
        <translation>Ezzel elbukik {bet}: ha más színt hívsz, {cards} nem viheti az ütést.</translation>
    </message>
    <message>
        <source>It forces out {cards} too early, which defeats {bet}.</source>
        <translation>Idő előtt kihúzod vele {cards:t}, így elbukik {bet}.</translation>
    </message>
    <message>
        <source>It gives up {bet}, for which {cards} would have to win trick {number}.</source>
        <translation>Ezzel feladod {bet:t}: ahhoz {cards:val} kellene vinned {number:a}. ütést.</translation>
    </message>
    <message>
        <source>It gives you the lead in the trick that decides {bet}.</source>
        <translation>Így te hívsz abban az ütésben, amelyen {bet} múlik.</translation>
    </message>
    <message>
        <source>It is your only {suit}, so a lead of that suit would force it out.</source>
        <translation>Ez az egyetlen {suit} lapod: ha ezt a színt hívják, rá kell tenned.</translation>
    </message>
    <message>
        <source>Now or never: for {bet} it must win this trick.</source>
        <translation>Most vagy soha: {bet:hoz} ezt az ütést kell vinned vele.</translation>
    </message>
    <message>
        <source>This is the trick that decides {bet}.</source>
        <translation>Ezen az ütésen múlik {bet}.</translation>
    </message>
    <message>
        <source>To guard it you hold {count} more in {suit}; the others at most {other}.</source>
        <translation>Még {count} {suit} védi a kezedben; kint legfeljebb {other} van.</translation>
    </message>
    <message>
        <source>You keep {cards}: for {bet} it must win trick {number}.</source>
        <translation>Megtartod {cards:t}: {bet:hoz} ezzel kell vinned {number:a}. ütést.</translation>
    </message>
    <message>
        <source>{bet} turns on whose trumps last longer.</source>
        <translation>{bet} azon múlik, kinek tart ki tovább az aduja.</translation>
    </message>
</context>
<context>
    <name>CoachReasonsTricks</name>
    <message>
        <source>Either would beat what lies on the table, but {card} brings its own {points} home now, and {rival} can wait.</source>
        <translation>Mindkettő üt, de {card} most hazavisz {points:t}, {rival} pedig ráér.</translation>
    </message>
    <message>
        <source>Led now, {rival} can be beaten by {higher:any}; after {card} it may still win a trick.</source>
        <translation>Ha most hívod, {rival:t} elütheti {higher:any}; {card} után még ütést vihet.</translation>
    </message>
    <message>
        <source>Neither takes the trick, and {rival} is of more use to you later than {card}.</source>
        <translation>Egyikkel sem ütsz, és {rival} később többet ér neked, mint {card}.</translation>
    </message>
    <message>
        <source>Neither takes the trick: {card} gives away {points}, {rival} {rival_points}.</source>
        <translation>Egyikkel sem ütsz: {card:val} {points:t} adsz oda, {rival:val} {rival_points:t}.</translation>
    </message>
    <message>
        <source>Neither takes the trick: {card} gives nothing away, and {rival} would give {rival_points}.</source>
        <translation>Egyikkel sem ütsz: {card:val} semmit sem adsz oda, {rival:val} {rival_points:t} adnál.</translation>
    </message>
    <message>
        <source>Nothing in its suit can beat {card}, but {higher:any} can beat {rival}.</source>
        <translation>{card:t} a saját színében már semmi sem üti, {rival:t} viszont ütheti {higher:any}.</translation>
    </message>
    <message>
        <source>The other side has no trump left, so {rival} would draw nothing: after {card} you still have it.</source>
        <translation>Az ellenfélnek már nincs aduja, így {rival:val} nem húznál ki semmit; {card} után viszont még megvan.</translation>
    </message>
    <message>
        <source>The trick is your partner&apos;s: {card} puts {points} out of the declarer&apos;s reach, and {rival} none.</source>
        <translation>Az ütés a társadé: {card:val} {points:t} mentesz meg a felvevő elől, {rival:val} egyet sem.</translation>
    </message>
    <message>
        <source>The trick is your partner&apos;s: {card} puts {points} out of the declarer&apos;s reach, {rival} only {rival_points}.</source>
        <translation>Az ütés a társadé: {card:val} {points:t} mentesz meg a felvevő elől, {rival:val} csak {rival_points:t}.</translation>
    </message>
    <message>
        <source>The trick will probably be your partner&apos;s: {card} puts {points} into it, and {rival} none.</source>
        <translation>Az ütést valószínűleg a társad viszi: {card:val} {points:t} kensz bele, {rival:val} egyet sem.</translation>
    </message>
    <message>
        <source>The trick will probably be your partner&apos;s: {card} puts {points} into it, {rival} only {rival_points}.</source>
        <translation>Az ütést valószínűleg a társad viszi: {card:val} {points:t} kensz bele, {rival:val} csak {rival_points:t}.</translation>
    </message>
    <message>
        <source>To beat {card} in its suit they must spend {higher:any}; {rival} they may take cheaply.</source>
        <translation>{card:t} a saját színében csak {higher:any} üti, így azt kihajtod; {rival:t} olcsón is elvihetik.</translation>
    </message>
    <message>
        <source>Whoever runs out of a suit first has to trump it. In {suits} you hold {held} against at most {most_against}; in {rival_suits}, {rival_held} against {rival_against}.</source>
        <translation>Aki előbb fogy ki egy színből, annak kell adut tennie rá. {suits}: neked {held}, az ellenfélnek legfeljebb {most_against}; {rival_suits}: neked {rival_held}, neki {rival_against}.</translation>
    </message>
    <message>
        <source>Your partner is ahead: {card} leaves it so, and {rival} would be spent on your own side&apos;s trick.</source>
        <translation>A társad áll ütésre: {card} meghagyja neki, {rival:t} viszont a saját ütésetekre pazarolnád.</translation>
    </message>
    <message>
        <source>{ace} has not fallen, but by now holding back {ten} would hardly make it safer.</source>
        <translation>{ace} még nem ment ki, de {ten} most már attól sem lenne nagyobb biztonságban, ha visszatartanád.</translation>
    </message>
    <message>
        <source>{card} beats what lies on the table, and {rival} does not.</source>
        <translation>{card} üti az asztalon lévő lapot, {rival} nem.</translation>
    </message>
    <message>
        <source>{card} draws trumps, of which you hold {held} and the other side at most {most_against}; {rival} leaves them theirs.</source>
        <translation>{card:val} aduzol: neked {held} adud van, az ellenfélnek legfeljebb {most_against}; {rival:val} nem fogyna az aduja.</translation>
    </message>
    <message>
        <source>{card} goes over your partner&apos;s card, with the declarer still to play; {rival} does not.</source>
        <translation>{card:val} a társad lapja fölé teszel, mert a felvevő még hátravan; {rival:val} nem.</translation>
    </message>
    <message>
        <source>{card} is enough to beat what lies on the table, so {rival} stays for a later trick.</source>
        <translation>Ide {card} is elég, így {rival} megmarad egy későbbi ütésre.</translation>
    </message>
    <message>
        <source>{card} is your last {suit}, so afterwards you can trump that suit; parting with {rival} empties no suit.</source>
        <translation>{card} az utolsó lapod ebben a színben, így utána már aduval üthetsz bele; {rival} nélkül egyik színed sem fogyna el.</translation>
    </message>
    <message>
        <source>{card} lets the trick go, with {points} in it, so that {rival} stays for a better one.</source>
        <translation>{card:val} elengeded ezt az ütést ({points}), így {rival} megmarad egy jobb alkalomra.</translation>
    </message>
    <message>
        <source>{card} passes on the lead without opening a plain suit, as {rival} would.</source>
        <translation>{card:val} úgy adod át a hívást, hogy nem bontasz meg színt; {rival:val} megbontanád.</translation>
    </message>
    <message>
        <source>{card} puts {points} at risk, and {rival} {rival_points}.</source>
        <translation>{card:val} {points:t} kockáztatsz, {rival:val} {rival_points:t}.</translation>
    </message>
    <message>
        <source>{card} spares your trumps, and {rival} would spend one: you hold {held}, the other side at most {most_against}.</source>
        <translation>{card:val} kíméled az aduidat, {rival:val} egyet elhasználnál: neked {held} van, az ellenfélnek legfeljebb {most_against}.</translation>
    </message>
    <message>
        <source>{card} takes the trick and the {points} lying in it; {rival} would leave them to the other side.</source>
        <translation>{card} viszi az ütést és a benne fekvő {points:t}; {rival:val} ez az ellenfélé maradna.</translation>
    </message>
    <message>
        <source>{card} takes the trick from your partner and gives you the lead; {rival} would not.</source>
        <translation>{card:val} átveszed az ütést a társadtól, és te hívsz; {rival:val} nem.</translation>
    </message>
    <message>
        <source>{card} takes the trick, and with it the lead; {rival} would leave both to the other side.</source>
        <translation>{card} viszi az ütést, és te hívsz; {rival:val} mindkettő az ellenfélé maradna.</translation>
    </message>
    <message>
        <source>{rival_suits} are better led by the other side: {card} leaves that suit alone, and {rival} would open it.</source>
        <translation>Ezt a színt ({rival_suits}) jobb, ha az ellenfél hívja: {card:val} nem nyúlsz hozzá, {rival:val} megbontanád.</translation>
    </message>
    <message>
        <source>{rival} catches more if it waits for the other side to lead that suit, and {card} lets it wait.</source>
        <translation>{rival} többet fog, ha megvárja, hogy az ellenfél hívja ezt a színt; {card:val} kivárhatod.</translation>
    </message>
    <message>
        <source>{rival} could be caught by {higher:any}, so {card} goes first, to drive that out.</source>
        <translation>{rival:t} elfoghatná {higher:any}, ezért előbb {card} megy, hogy azt kihajtsa.</translation>
    </message>
    <message>
        <source>{rival} guards {guarded}: it can go under a higher card in its place. {card} is easier to spare.</source>
        <translation>{rival} védi {guarded:t}: helyette teheted a nagyobb lap alá. {card} könnyebben nélkülözhető.</translation>
    </message>
    <message>
        <source>{rival} is your last in {rival_suits}, so that leading them would then force you to trump; {card} is from a longer suit.</source>
        <translation>{rival} után abból a színből nem maradna lapod, és adura kényszerítenének vele; {card} hosszabb színből való.</translation>
    </message>
    <message>
        <source>{rival} would leave you only {left} in {rival_suits}, so that leading them soon forces you to trump; {card} is from a longer suit.</source>
        <translation>{rival} után abból a színből csak {left} lapod maradna, és hamar adura kényszerítenének vele; {card} hosszabb színből való.</translation>
    </message>
    <message>
        <source>{rival} would win now, but it is better kept to win the lead back later; {card} gives up a trick first.</source>
        <translation>{rival} most is ütne, de jobb megtartani, hogy később visszaszerezd vele a hívást; {card:val} előbb leadsz egy ütést.</translation>
    </message>
    <message>
        <source>{suits} are your long suit, {held} against at most {most_against}, so the other side will run out of them; not so with {rival_suits}.</source>
        <translation>A {suits} a hosszú színed: neked {held} van, az ellenfélnek legfeljebb {most_against}, így ő fogy ki belőle; a {rival_suits} nem ilyen.</translation>
    </message>
    <message>
        <source>{ten} need not wait: {ace} is out of play.</source>
        <translation>{ten:nak} nincs mire várnia: {ace} nincs játékban.</translation>
    </message>
    <message>
        <source>{ten} need wait no longer: {ace} fell in trick {trick}.</source>
        <translation>{ten:nak} már nincs mire várnia: {ace} kiment {trick:a}. ütésben.</translation>
    </message>
</context>
<context>
    <name>CoachReview</name>
    <message>
        <source>A second try. It does not change your score.</source>
        <translation>Második próbálkozás. Az eredményeden nem változtat.</translation>
    </message>
    <message>
        <source>All decisions</source>
        <translation>Minden döntés</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Leosztás</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>{number}. leosztás</translation>
    </message>
    <message>
        <source>Deal {number} ({loss} by mistakes)</source>
        <translation>{number}. leosztás (hibák miatt {loss})</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Kész</translation>
    </message>
    <message>
        <source>How the unseen cards lay, and what the others did.</source>
        <translation>Hogyan álltak a nem látott lapok, és mit tettek a többiek.</translation>
    </message>
    <message>
        <source>Key moment {number} of {moments}</source>
        <translation>Fontos döntés: {number} / {moments}</translation>
    </message>
    <message>
        <source>Looking at deal {number} of {deals}…</source>
        <translation>Átnézem a leosztásokat: {number} / {deals}…</translation>
    </message>
    <message>
        <source>Looking at your decisions…</source>
        <translation>Átnézem a döntéseidet…</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Szerencse</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Következő döntés</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Még egyszer</translation>
    </message>
    <message>
        <source>One thing that you did well</source>
        <translation>Ezt jól csináltad</translation>
    </message>
    <message>
        <source>One thing to remember</source>
        <translation>Ezt az egyet jegyezd meg</translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation>Megnézem a leckét</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Továbbjátszom innen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Elemzés</translation>
    </message>
    <message>
        <source>Review of the match</source>
        <translation>A játszma elemzése</translation>
    </message>
    <message>
        <source>Show all hands</source>
        <translation>Minden lap látsszon</translation>
    </message>
    <message>
        <source>Show what is found so far</source>
        <translation>Mutasd, amit eddig találtál</translation>
    </message>
    <message>
        <source>Sum up</source>
        <translation>Összegzés</translation>
    </message>
    <message>
        <source>Teréz in your place</source>
        <translation>Teréz a helyedben</translation>
    </message>
    <message>
        <source>The sum of what your decisions clearly lost.</source>
        <translation>Ennyit vesztettél összesen az egyértelműen gyengébb döntéseiddel.</translation>
    </message>
    <message>
        <source>What they were worth with the best play.</source>
        <translation>Ennyit értek a legjobb játékkal.</translation>
    </message>
    <message>
        <source>What you could expect at each decision</source>
        <translation>Mire számíthattál az egyes döntéseknél</translation>
    </message>
    <message>
        <source>Where you began</source>
        <translation>Ahol átvetted</translation>
    </message>
    <message>
        <source>You are playing for {bets}.</source>
        <translation>Amit vállaltál: {bets}.</translation>
    </message>
    <message>
        <source>You could have done better here. Try again.</source>
        <translation>Itt jobban is dönthettél volna. Próbáld újra!</translation>
    </message>
    <message>
        <source>Your costliest mistakes will come back as questions, among the drills.</source>
        <translation>A legdrágább hibáid kérdésként visszatérnek a gyakorlatok között.</translation>
    </message>
    <message>
        <source>Your first cards</source>
        <translation>Az első lapjaid</translation>
    </message>
    <message>
        <source>Your gain on both</source>
        <translation>Előnyöd kettejük előtt</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>A hibáid</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Az eredményed</translation>
    </message>
    <message numerus="yes">
        <source>in %n replay(s): {results}</source>
        <translation>
            <numerusform>%n újrajátszásban: {results}</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is playing for {bets}.</source>
        <translation>Amit {name} vállalt: {bets}.</translation>
    </message>
</context>
<context>
    <name>CoachSetUp</name>
    <message>
        <source>Clear</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Click a card of the pack to put it on the yellow place</source>
        <translation>Kattints a pakli egyik lapjára, és a sárga helyre kerül</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Osztó</translation>
    </message>
    <message>
        <source>Declarer</source>
        <translation>Felvevő</translation>
    </message>
    <message>
        <source>Lay out the cards that you know; the rest are dealt at random. Click a place to fill it anew.</source>
        <translation>Rakd ki a lapokat, amelyeket ismersz; a többit találomra osztom. Ha egy helyre kattintasz, mást tehetsz oda.</translation>
    </message>
    <message>
        <source>Left to the bidding</source>
        <translation>A licit dönti el</translation>
    </message>
    <message>
        <source>Picked up later</source>
        <translation>Később felvett</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>Játsszuk le</translation>
    </message>
    <message>
        <source>Playing in</source>
        <translation>Adu</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Set up a deal</source>
        <translation>Leosztás kirakása</translation>
    </message>
    <message>
        <source>The turned-up suit</source>
        <translation>A felütött szín</translation>
    </message>
    <message>
        <source>Top card</source>
        <translation>Talon teteje</translation>
    </message>
    <message>
        <source>Turned up</source>
        <translation>Felütött lap</translation>
    </message>
    <message>
        <source>Your first cards</source>
        <translation>Az első lapjaid</translation>
    </message>
    <message>
        <source>Your own deal. It does not count in the statistics.</source>
        <translation>Saját leosztás. Nem számít bele a statisztikába.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>üres</translation>
    </message>
    <message>
        <source>{name}&apos;s first cards</source>
        <translation>{name} első lapjai</translation>
    </message>
</context>
<context>
    <name>CoachWarning</name>
    <message>
        <source>Do it anyway</source>
        <translation>Mégis ezt választom</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tanács</translation>
    </message>
    <message>
        <source>One moment, I am checking that…</source>
        <translation>Egy pillanat, megnézem…</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Átgondolom</translation>
    </message>
    <message>
        <source>{choice}: on average this costs you {loss}.</source>
        <translation>{choice}: ezzel átlagosan {loss:t} vesztesz.</translation>
    </message>
</context>
<context>
    <name>Duplicate</name>
    <message numerus="yes">
        <source>%n placing points</source>
        <translation>
            <numerusform>%n helyezési pont</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n placing points of a possible {most}</source>
        <translation>
            <numerusform>%n helyezési pont a lehetséges {most}-ból</numerusform>
        </translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.</translation>
    </message>
    <message>
        <source>2 placing points for everyone you outscore, 1 for everyone you equal.</source>
        <translation>2 helyezési pont jár mindenkiért, akit megelőzöl, döntetlenért 1.</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.</translation>
    </message>
    <message>
        <source>A code has twelve digits.</source>
        <translation>A kód tizenkét számjegyből áll.</translation>
    </message>
    <message>
        <source>A digit is wrong. Please check the code.</source>
        <translation>Valamelyik számjegy hibás. Nézd meg újra a kódot.</translation>
    </message>
    <message>
        <source>A friend gets the same cards with the code {code}</source>
        <translation>Ezzel a kóddal a barátod is ugyanezeket a lapokat kapja: {code}</translation>
    </message>
    <message>
        <source>A friend&apos;s code</source>
        <translation>Egy barátod kódja</translation>
    </message>
    <message>
        <source>A new round</source>
        <translation>Új forduló</translation>
    </message>
    <message>
        <source>A new round comes tomorrow.</source>
        <translation>Holnap új forduló vár.</translation>
    </message>
    <message>
        <source>Again, as practice</source>
        <translation>Újra, gyakorlásként</translation>
    </message>
    <message>
        <source>An installer brings what is missing.</source>
        <translation>Telepítsd a programot a telepítőjével, az pótolja, ami hiányzik.</translation>
    </message>
    <message>
        <source>Bets: + won by this player, − won by the other side</source>
        <translation>Bemondások: + a játékos írja, − az ellenfél írja</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Folytatás</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Eredmény másolása</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Osztás</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>{number}. leosztás</translation>
    </message>
    <message>
        <source>Duplicate rounds</source>
        <translation>Versenyfordulók</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Befejezve</translation>
    </message>
    <message>
        <source>How did the regulars do?</source>
        <translation>És a törzsvendégek?</translation>
    </message>
    <message>
        <source>Not played yet. Your first try counts.</source>
        <translation>Még nem játszottad. Csak az első próbálkozás számít.</translation>
    </message>
    <message>
        <source>Only the first try counts, so there are no hints and no undo.</source>
        <translation>Csak az első próbálkozás számít, ezért most nincs tanács és visszavonás.</translation>
    </message>
    <message>
        <source>Opponent: {level}</source>
        <translation>Ellenfél: {level}</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Ellenfelek</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Beillesztés</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Helyezés</translation>
    </message>
    <message>
        <source>Placing points</source>
        <translation>Helyezési pont</translation>
    </message>
    <message>
        <source>Placing points by deal, out of 16 each: {points}</source>
        <translation>Helyezési pontok leosztásonként (legfeljebb 16): {points}</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Play the same cards in Alsós: {page} › {slip} › {code}</source>
        <translation>Játszd le te is ugyanezeket a lapokat az Alsósban: {page} › {slip} › {code}</translation>
    </message>
    <message>
        <source>Practice: deal {number} of {deals}</source>
        <translation>Gyakorlás: {number}. leosztás / {deals}</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Végeredmény</translation>
    </message>
    <message>
        <source>Replay ›</source>
        <translation>Megnézem ›</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Elemzés</translation>
    </message>
    <message>
        <source>Round of the da&amp;y</source>
        <translation>A na&amp;p fordulója</translation>
    </message>
    <message>
        <source>Round of the day</source>
        <translation>A nap fordulója</translation>
    </message>
    <message>
        <source>Round of {date}</source>
        <translation>Forduló: {date}</translation>
    </message>
    <message>
        <source>Round {code}</source>
        <translation>Forduló: {code}</translation>
    </message>
    <message>
        <source>Round: deal {number} of {deals}</source>
        <translation>Forduló: {number}. leosztás / {deals}</translation>
    </message>
    <message>
        <source>Rules and players</source>
        <translation>Szabályok és játékosok</translation>
    </message>
    <message>
        <source>See the ranking</source>
        <translation>Lássuk a végeredményt</translation>
    </message>
    <message>
        <source>Shared {rank} of nine, {points}</source>
        <translation>Megosztott {rank} hely a kilencből, {points}</translation>
    </message>
    <message>
        <source>Six deals, which all eight regulars also play in your seat, with your cards. Only your first try counts, so it has no hints and no undo.</source>
        <translation>Hat leosztás, amelyet a nyolc törzsvendég is lejátszik a te helyeden, a te lapjaiddal. Csak az első próbálkozás számít, ezért abban nincs tanács és visszavonás.</translation>
    </message>
    <message>
        <source>So far you are {rank}.</source>
        <translation>Összesítésben {rank} vagy.</translation>
    </message>
    <message>
        <source>So far you share {rank} place.</source>
        <translation>Összesítésben holtversenyben {rank} vagy.</translation>
    </message>
    <message>
        <source>Sorry, rounds cannot be played here. The computer&apos;s search could not be loaded, so the regulars would not play as they do for everybody else.</source>
        <translation>Itt sajnos nem lehet fordulót játszani. A gép keresőjét nem sikerült betölteni, ezért a törzsvendégek nem úgy játszanának, mint mindenki másnál.</translation>
    </message>
    <message>
        <source>The regulars are still playing</source>
        <translation>A törzsvendégek még játszanak</translation>
    </message>
    <message>
        <source>The regulars could not play this deal</source>
        <translation>A törzsvendégek nem tudták lejátszani ezt a leosztást</translation>
    </message>
    <message>
        <source>The result and the code are copied. Paste them into a message.</source>
        <translation>Az eredmény és a kód a vágólapra került. Illeszd be egy üzenetbe.</translation>
    </message>
    <message>
        <source>Their scores will be here in a moment.</source>
        <translation>Mindjárt itt az eredményük.</translation>
    </message>
    <message>
        <source>This deal counts as played with help, so the round goes on as practice.</source>
        <translation>Ez a leosztás segítséggel játszottnak számít, ezért a forduló gyakorlásként folytatódik.</translation>
    </message>
    <message>
        <source>This round needs a newer release of Alsós.</source>
        <translation>Ehhez a fordulóhoz az Alsós újabb kiadása kell.</translation>
    </message>
    <message>
        <source>This round needs an older release of Alsós.</source>
        <translation>Ez a forduló az Alsós egy régebbi kiadásához készült.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Összesen</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Egység</translation>
    </message>
    <message>
        <source>You came {rank}</source>
        <translation>{rank} helyen végeztél</translation>
    </message>
    <message>
        <source>You share {rank} place</source>
        <translation>Holtversenyben {rank} lettél</translation>
    </message>
    <message>
        <source>You won the round!</source>
        <translation>Megnyerted a fordulót!</translation>
    </message>
    <message>
        <source>Your rounds</source>
        <translation>Fordulóid</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>How a date is written in full, in the letters of QDate.toString.</extracomment>
        <translation>yyyy. MMMM d.</translation>
    </message>
    <message>
        <source>everybody scored the same.</source>
        <translation>mindenki egyformán végzett.</translation>
    </message>
    <message>
        <source>nobody did better than you.</source>
        <translation>senki sem előzött meg.</translation>
    </message>
    <message>
        <source>the regulars made more of these cards.</source>
        <translation>a törzsvendégek többet hoztak ki ezekből a lapokból.</translation>
    </message>
    <message numerus="yes">
        <source>you did better than %n of the regulars.</source>
        <translation>
            <numerusform>%n törzsvendéget megelőztél.</numerusform>
        </translation>
    </message>
    <message>
        <source>you did better than all the regulars!</source>
        <translation>minden törzsvendéget megelőztél!</translation>
    </message>
    <message numerus="yes">
        <source>you scored the same as %n of the regulars.</source>
        <translation>
            <numerusform>ugyanannyit értél el, mint %n törzsvendég.</numerusform>
        </translation>
    </message>
    <message>
        <source>{contract}, as declarer</source>
        <translation>{contract}, felvevő</translation>
    </message>
    <message>
        <source>{contract}, as defender</source>
        <translation>{contract}, ellenjátékos</translation>
    </message>
    <message>
        <source>{name} plays for the house, against you and each of the regulars, and is as strong as {regular}.</source>
        <translation>{name} a ház játékosa: ellened és minden törzsvendég ellen ő játszik. Olyan erős, mint {regular}.</translation>
    </message>
    <message>
        <source>{number}th</source>
        <translation>{number}.</translation>
    </message>
    <message>
        <source>{played} of {deals} deals played</source>
        <translation>Lejátszva: {played} / {deals}</translation>
    </message>
    <message>
        <source>{rank} of nine, {points}</source>
        <translation>{rank} hely a kilencből, {points}</translation>
    </message>
    <message>
        <source>{what} (practice)</source>
        <translation>{what} (gyakorlás)</translation>
    </message>
</context>
<context>
    <name>Faces</name>
    <message>
        <source>Choose your opponent</source>
        <translation>Válassz ellenfelet</translation>
    </message>
    <message>
        <source>Choose your portrait</source>
        <translation>Válassz magadnak arcképet</translation>
    </message>
    <message>
        <source>Choose your second opponent</source>
        <translation>Válassz második ellenfelet</translation>
    </message>
    <message>
        <source>Portraits</source>
        <translation>Arcképek</translation>
    </message>
    <message>
        <source>the clerk</source>
        <translation>a hivatalnok</translation>
    </message>
    <message>
        <source>the conductor</source>
        <translation>a villamoskalauz</translation>
    </message>
    <message>
        <source>the dowager</source>
        <translation>a nagyasszony</translation>
    </message>
    <message>
        <source>the governess</source>
        <translation>a nevelőnő</translation>
    </message>
    <message>
        <source>the grandfather</source>
        <translation>a nagypapa</translation>
    </message>
    <message>
        <source>the grandmother</source>
        <translation>a nagymama</translation>
    </message>
    <message>
        <source>the milliner</source>
        <translation>a kalaposnő</translation>
    </message>
    <message>
        <source>the neighbour</source>
        <translation>a szomszéd</translation>
    </message>
    <message>
        <source>the old hussar</source>
        <translation>az öreg huszár</translation>
    </message>
    <message>
        <source>the operetta star</source>
        <translation>a primadonna</translation>
    </message>
    <message>
        <source>the poet</source>
        <translation>a költő</translation>
    </message>
    <message>
        <source>the professor</source>
        <translation>a professzor</translation>
    </message>
    <message>
        <source>the schoolgirl</source>
        <translation>a diáklány</translation>
    </message>
    <message>
        <source>the young waiter</source>
        <translation>a pikolófiú</translation>
    </message>
    <message>
        <source>{name}, {description}</source>
        <translation>{name}, {description}</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>A fault in the program keeps a match from being saved.</source>
        <translation>Egy programhiba miatt az egyik játszmát nem sikerül elmenteni.</translation>
    </message>
    <message>
        <source>Alsós is already open in another window.</source>
        <translation>Az Alsós már nyitva van egy másik ablakban.</translation>
    </message>
    <message>
        <source>Deal {deal}, action {action}: {cause}</source>
        <translation>{deal}. leosztás, {action}. lépés: {cause}</translation>
    </message>
    <message>
        <source>Deal {deal}: {cause}</source>
        <translation>{deal}. leosztás: {cause}</translation>
    </message>
    <message>
        <source>For its options the record needs &quot;format&quot;: 2.</source>
        <translation>A benne megadott szabályokhoz ennek kellene állnia a fájlban: &quot;format&quot;: 2.</translation>
    </message>
    <message>
        <source>It has more deals than the limit of {what}.</source>
        <translation>Túl sok benne a leosztás: legfeljebb {what} lehet.</translation>
    </message>
    <message>
        <source>It has no deals.</source>
        <translation>Nincs benne leosztás.</translation>
    </message>
    <message>
        <source>It holds more than one record.</source>
        <translation>Egynél több játszma van benne.</translation>
    </message>
    <message>
        <source>It is a rule set, not a match.</source>
        <translation>Ebben szabályok vannak, nem játszma.</translation>
    </message>
    <message>
        <source>It is cut short: the end is missing.</source>
        <translation>Csonka: hiányzik a vége.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Üres.</translation>
    </message>
    <message>
        <source>It is larger than the limit of {what} MB.</source>
        <translation>Túl nagy: legfeljebb {what} MB lehet.</translation>
    </message>
    <message numerus="yes">
        <source>It is nested deeper than the limit of %n levels.</source>
        <translation>
            <numerusform>Túl mély a szerkezete: legfeljebb %n szint lehet benne.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not an Alsós record.</source>
        <translation>Ez nem Alsós-játszma.</translation>
    </message>
    <message>
        <source>It is not an Alsós rule set.</source>
        <translation>Ebben nincsenek Alsós-szabályok.</translation>
    </message>
    <message>
        <source>It is the record of a match, not a rule set. Game → Open record opens it.</source>
        <translation>Ebben egy játszma van, nem szabályok. Így nyithatod meg: Játék → Játszma megnyitása.</translation>
    </message>
    <message>
        <source>It is unfinished, yet another deal follows.</source>
        <translation>Nincs befejezve, mégis újabb leosztás követi.</translation>
    </message>
    <message>
        <source>It needs a newer Alsós (format {what}).</source>
        <translation>Újabb Alsós kell hozzá ({what}. formátum).</translation>
    </message>
    <message>
        <source>Its rule set has no option “{what}”.</source>
        <translation>A szabályai között nincs ilyen beállítás: „{what}”.</translation>
    </message>
    <message>
        <source>Its text is garbled at line {what}, column {value}.</source>
        <translation>Hibás a szövege: {what}. sor, {value}. karakter.</translation>
    </message>
    <message>
        <source>Missing from the pack: {what}.</source>
        <translation>Hiányzik a pakliból: {what}.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Megtelt a lemez.</translation>
    </message>
    <message>
        <source>The entry “{what}” cannot be {value}.</source>
        <translation>Hibás mező: „{what}”. Nem lehet ez az értéke: {value}.</translation>
    </message>
    <message>
        <source>The entry “{what}” has two different values.</source>
        <translation>Ennek a mezőnek két különböző értéke van: „{what}”.</translation>
    </message>
    <message>
        <source>The entry “{what}” is missing.</source>
        <translation>Hiányzik ez a mező: „{what}”.</translation>
    </message>
    <message>
        <source>The file of saved games is damaged.</source>
        <translation>A mentett játszmák fájlja megsérült.</translation>
    </message>
    <message>
        <source>The folder for saved games cannot be written.</source>
        <translation>A mentett játszmák mappájába nem lehet írni.</translation>
    </message>
    <message>
        <source>The option “{what}” must stand inside the entry “rules”.</source>
        <translation>Ennek a beállításnak a „rules” bejegyzésen belül a helye: „{what}”.</translation>
    </message>
    <message>
        <source>The pack holds a card twice: {what}.</source>
        <translation>Egy lap kétszer van a pakliban: {what}.</translation>
    </message>
    <message>
        <source>The pack holds “{what}”, which is not a card.</source>
        <translation>A pakliban olyasmi van, ami nem kártyalap: „{what}”.</translation>
    </message>
    <message>
        <source>The system refused to read it ({what}).</source>
        <translation>A rendszer nem engedte beolvasni ({what}).</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Nincs ilyen fájl.</translation>
    </message>
    <message>
        <source>You can play, but the game is not being saved.</source>
        <translation>Játszani tudsz, de a játszmát most nem mentjük.</translation>
    </message>
    <message>
        <source>Your saved games are from a newer Alsós, and are left untouched.</source>
        <translation>A mentett játszmáid egy újabb Alsósból valók, ezért nem nyúlunk hozzájuk.</translation>
    </message>
    <message>
        <source>“{what}” is against the rules here.</source>
        <translation>Ez a lépés itt szabálytalan: „{what}”.</translation>
    </message>
    <message>
        <source>“{what}” is not an action.</source>
        <translation>Nincs ilyen lépés: „{what}”.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Capture all four {ranks_A}.</source>
        <translation>Vidd haza mind a négy ászt.</translation>
    </message>
    <message>
        <source>Capture the six highest trumps.</source>
        <translation>Vidd haza a hat legerősebb adut.</translation>
    </message>
    <message>
        <source>Capture the trump {rank_A}, {rank_9} and {rank_7}.</source>
        <translation>Vidd haza az adu ászt, kilencest és hetest.</translation>
    </message>
    <message>
        <source>Capture the trump {rank_A}, {rank_K} and {rank_O}.</source>
        <translation>Vidd haza az adu ászt, királyt és felsőt.</translation>
    </message>
    <message>
        <source>Capture the trump {rank_U}, {rank_9} and {rank_7}.</source>
        <translation>Vidd haza az adu alsót, kilencest és hetest.</translation>
    </message>
    <message>
        <source>Have more points than each defender.</source>
        <translation>Gyűjts több pontot, mint bármelyik ellenjátékos.</translation>
    </message>
    <message>
        <source>Have more points than the defenders together.</source>
        <translation>Gyűjts több pontot, mint az ellenjátékosok együtt.</translation>
    </message>
    <message>
        <source>Hold the béla, and win the game.</source>
        <translation>Nyerd meg a partit, kezedben a bélával.</translation>
    </message>
    <message>
        <source>Kassza needs the béla in hand.</source>
        <translation>A kasszához kézben kell lennie a bélának.</translation>
    </message>
    <message numerus="yes">
        <source>Reach %n with tricks and melds.</source>
        <translation>
            <numerusform>Gyűjts %n pontot ütésből és összefüggésből.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n points in tricks.</source>
        <translation>
            <numerusform>Üss legalább %n pontot.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ultimó needs the trump {rank_7} in hand.</source>
        <translation>Az ultimóhoz kézben kell lennie az adu hetesnek.</translation>
    </message>
    <message>
        <source>Whoever can overtake must.</source>
        <translation>Felülütni kötelező.</translation>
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
        <source>Win the last trick but one with {cards}.</source>
        <translation>Vidd az utolsó előtti ütést {cards:val}.</translation>
    </message>
    <message>
        <source>Win the last trick with the trump {rank_7}.</source>
        <translation>Vidd az utolsó ütést az adu hetessel.</translation>
    </message>
    <message>
        <source>With {suit} as trumps, it is the {card}.</source>
        <translation>Ha a {suit} az adu, akkor a {card:val}.</translation>
    </message>
    <message>
        <source>You announced ultimó, so you must keep the trump {rank_7} as long as you can.</source>
        <translation>Ultimót mondtál, ezért az adu hetest tartanod kell, amíg csak lehet.</translation>
    </message>
    <message>
        <source>You announced {figure}, so you must keep {cards} as long as you can.</source>
        <translation>{figure:t} mondtál, ezért {cards:t} tartanod kell, amíg csak lehet.</translation>
    </message>
    <message>
        <source>abszolút</source>
        <translation>abszolút</translation>
    </message>
    <message>
        <source>betli</source>
        <translation>betli</translation>
    </message>
    <message>
        <source>család</source>
        <translation>család</translation>
    </message>
    <message>
        <source>game</source>
        <translation>parti</translation>
    </message>
    <message>
        <source>kassza</source>
        <translation>kassza</translation>
    </message>
    <message>
        <source>kétszázas</source>
        <translation>kétszázas</translation>
    </message>
    <message>
        <source>negyvennégyes</source>
        <translation>negyvennégyes</translation>
    </message>
    <message>
        <source>százas</source>
        <translation>százas</translation>
    </message>
    <message>
        <source>százhúsz</source>
        <translation>százhúsz</translation>
    </message>
    <message>
        <source>száztizenegy</source>
        <translation>száztizenegy</translation>
    </message>
    <message>
        <source>tulétroá</source>
        <translation>tulétroá</translation>
    </message>
    <message>
        <source>uhu</source>
        <translation>uhu</translation>
    </message>
    <message>
        <source>ultimó</source>
        <translation>ultimó</translation>
    </message>
    <message>
        <source>volát</source>
        <translation>volát</translation>
    </message>
    <message>
        <source>{figure} needs {cards} in hand.</source>
        <translation>{figure:a} csak akkor mondható be, ha nálad van {cards}.</translation>
    </message>
    <message>
        <source>összes adu</source>
        <translation>összes adu</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>2 or 3 players</source>
        <translation>2 vagy 3 játékos</translation>
    </message>
    <message>
        <source>All contracts</source>
        <translation>Minden játék</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Minden szint</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Minden eredmény</translation>
    </message>
    <message>
        <source>All roles</source>
        <translation>Minden szerep</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Minden szabály</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>Szűrés…</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Segítség</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Szint</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Játékosok</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Eredmény</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Segítséggel</translation>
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
        <source>Your role</source>
        <translation>Szereped</translation>
    </message>
</context>
<context>
    <name>HistoryColumns</name>
    <message numerus="yes">
        <source>%n deals played</source>
        <translation>
            <numerusform>%n leosztás ment le</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed rules</source>
        <translation>Eltérő szabályok</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Dátum</translation>
    </message>
    <message>
        <source>Deal {deal}</source>
        <translation>{deal}. leosztás</translation>
    </message>
    <message>
        <source>Deal {deal} of {deals}</source>
        <translation>{deal}. leosztás, összesen {deals} lesz</translation>
    </message>
    <message>
        <source>Deal {deal}, playing to {target}</source>
        <translation>{deal}. leosztás, {target} egységig megy</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Leosztások</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurák</translation>
    </message>
    <message>
        <source>How far</source>
        <translation>Hol tart</translation>
    </message>
    <message>
        <source>Level, rules</source>
        <translation>Szint, szabály</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Játszma</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Sorszám</translation>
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
        <translation>{seat}. ellenfél egységei</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Eredmény</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Állás</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Segítséggel</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>A neved</translation>
    </message>
    <message>
        <source>Your role</source>
        <translation>Szereped</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>A te egységeid</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nem</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>segítséggel</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>igen</translation>
    </message>
    <message>
        <source>{figures} failed</source>
        <translation>{figures} elbukott</translation>
    </message>
    <message>
        <source>{figures} made</source>
        <translation>{figures} sikerült</translation>
    </message>
</context>
<context>
    <name>HistoryExports</name>
    <message>
        <source>A record shows every card. If you export now, the statistics will count the deals that you have not finished as played with help.</source>
        <translation>A mentett fájlban minden lap látszik. Ha most mented ki a játszmákat, a be nem fejezett leosztásaid a statisztikában segítséggel játszottnak számítanak.</translation>
    </message>
    <message>
        <source>CSV for English Excel, with commas</source>
        <translation>CSV angol Excelhez, vesszővel</translation>
    </message>
    <message>
        <source>CSV for Hungarian Excel, with semicolons</source>
        <translation>CSV magyar Excelhez, pontosvesszővel</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Choose a folder for the records</source>
        <translation>Válaszd ki, melyik mappába kerüljenek a játszmák</translation>
    </message>
    <message>
        <source>Damaged matches that were left out: {count}.</source>
        <translation>{count} sérült játszma kimaradt.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Mentés táblázatba</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Mentés folyamatban…</translation>
    </message>
    <message>
        <source>Matches exported: {count}. They are in this folder:</source>
        <translation>{count} játszma került ebbe a mappába:</translation>
    </message>
    <message>
        <source>Saved: {path}</source>
        <translation>Elmentve: {path}</translation>
    </message>
    <message>
        <source>The export is cancelled.</source>
        <translation>Megszakítottad a mentést.</translation>
    </message>
    <message>
        <source>The saved games cannot be read ({reason}).</source>
        <translation>A mentett játszmákat nem sikerült beolvasni ({reason}).</translation>
    </message>
</context>
<context>
    <name>HistoryLists</name>
    <message numerus="yes">
        <source>%Ln deals</source>
        <translation>
            <numerusform>%Ln leosztás</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln matches</source>
        <translation>
            <numerusform>%Ln játszma</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Export all matches…</source>
        <translation>&amp;Minden játszma mentése mappába…</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Korábbi játszmák</translation>
    </message>
    <message>
        <source>&amp;Unfinished matches</source>
        <translation>Fél&amp;behagyott játszmák</translation>
    </message>
    <message>
        <source>Abandon it</source>
        <translation>Feladom</translation>
    </message>
    <message>
        <source>Abandon this match? Its finished deals stay in the history.</source>
        <translation>Feladod ezt a játszmát? A befejezett leosztásai megmaradnak a korábbi játszmák között.</translation>
    </message>
    <message>
        <source>Abandon…</source>
        <translation>Feladás…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Folytatás</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Leosztások</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message numerus="yes">
        <source>Delete these %Ln matches? Their deals leave the history and the statistics for good.</source>
        <translation>
            <numerusform>Törlöd a kijelölt %Ln játszmát? A leosztásaik végleg eltűnnek a korábbi játszmák közül és a statisztikából.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete this match? Its deals leave the history and the statistics for good.</source>
        <translation>Törlöd ezt a játszmát? A leosztásai végleg eltűnnek a korábbi játszmák közül és a statisztikából.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Törlés…</translation>
    </message>
    <message>
        <source>Every match that you play is written in here by itself.</source>
        <translation>Minden játszmád magától bekerül ide.</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Mentés táblázatba (CSV)…</translation>
    </message>
    <message>
        <source>Find a deal number</source>
        <translation>Keresés sorszám szerint</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Korábbi játszmák</translation>
    </message>
    <message>
        <source>If you leave one halfway, it waits for you here.</source>
        <translation>Ha menet közben felállsz az asztaltól, a játszma itt megvár.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Megtartom</translation>
    </message>
    <message>
        <source>List its deals</source>
        <translation>A játszma leosztásai</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Játszmák</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Egyéb</translation>
    </message>
    <message>
        <source>No deal has been played out yet.</source>
        <translation>Még egy leosztást sem játszottál végig.</translation>
    </message>
    <message>
        <source>No match is unfinished</source>
        <translation>Nincs félbehagyott játszmád</translation>
    </message>
    <message>
        <source>Nothing fits these choices.</source>
        <translation>Ilyet nem találni a könyvben.</translation>
    </message>
    <message>
        <source>Play these cards again</source>
        <translation>Újra ezekkel a lapokkal</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Visszanézés</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Elemzés</translation>
    </message>
    <message>
        <source>Save record…</source>
        <translation>Mentés fájlba…</translation>
    </message>
    <message>
        <source>Show the deals of every match</source>
        <translation>Mutasd az összes játszma leosztásait</translation>
    </message>
    <message>
        <source>Sort by contract</source>
        <translation>Rendezés játék szerint</translation>
    </message>
    <message>
        <source>Sort by date</source>
        <translation>Rendezés dátum szerint</translation>
    </message>
    <message>
        <source>Sort by deals played</source>
        <translation>Rendezés a leosztások száma szerint</translation>
    </message>
    <message>
        <source>Sort by help</source>
        <translation>Rendezés segítség szerint</translation>
    </message>
    <message>
        <source>Sort by kind of match</source>
        <translation>Rendezés a játszma fajtája szerint</translation>
    </message>
    <message>
        <source>Sort by level</source>
        <translation>Rendezés szint szerint</translation>
    </message>
    <message>
        <source>Sort by number</source>
        <translation>Rendezés sorszám szerint</translation>
    </message>
    <message>
        <source>Sort by result</source>
        <translation>Rendezés eredmény szerint</translation>
    </message>
    <message>
        <source>Sort by rules</source>
        <translation>Rendezés szabály szerint</translation>
    </message>
    <message>
        <source>Sort by score</source>
        <translation>Rendezés állás szerint</translation>
    </message>
    <message>
        <source>Sort by your role</source>
        <translation>Rendezés a szereped szerint</translation>
    </message>
    <message>
        <source>The book is still empty</source>
        <translation>Még üres a főúr könyve</translation>
    </message>
    <message>
        <source>Unfinished matches</source>
        <translation>Félbehagyott játszmák</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Alsós for three</source>
        <translation>Alsós hármasban</translation>
    </message>
    <message>
        <source>Alsós for two</source>
        <translation>Alsós kettesben</translation>
    </message>
    <message>
        <source>Change the rules…</source>
        <translation>Szabályok módosítása…</translation>
    </message>
    <message>
        <source>Even larger</source>
        <translation>Még nagyobb</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Nagyobb betűk</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Új játszma</translation>
    </message>
    <message>
        <source>New match: {names}</source>
        <translation>Új játszma: {names}</translation>
    </message>
    <message>
        <source>Normal text</source>
        <translation>Kisebb betűk</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Ellenfél</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Játékosok</translation>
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
        <source>The regulars&apos; table</source>
        <translation>Törzsasztal</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Hárman</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>against {names}</source>
        <translation>{names} ellen</translation>
    </message>
    <message>
        <source>against {name} ({difficulty})</source>
        <translation>{name} ellen ({difficulty})</translation>
    </message>
    <message>
        <source>by the classic rules</source>
        <translation>kávéházi szabályokkal</translation>
    </message>
    <message>
        <source>by the house rules</source>
        <translation>házi szabályokkal</translation>
    </message>
    <message>
        <source>your duplicate round</source>
        <translation>a megkezdett forduló</translation>
    </message>
    <message>
        <source>{names} are waiting</source>
        <translation>{names} már vár</translation>
    </message>
    <message>
        <source>{name} is waiting for you</source>
        <translation>{name} már vár</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English, but your language&apos;s name for itself.</extracomment>
        <translation>Magyar</translation>
    </message>
</context>
<context>
    <name>LearnBook</name>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Tartalom</translation>
    </message>
    <message>
        <source>Nothing was found. Try another word, or a shorter one.</source>
        <translation>Nincs találat. Próbáld másik vagy rövidebb szóval.</translation>
    </message>
    <message>
        <source>Print the summary…</source>
        <translation>Az összefoglaló nyomtatása…</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Szabálykönyv</translation>
    </message>
    <message>
        <source>Rules shown</source>
        <translation>A megjelenített szabályok</translation>
    </message>
    <message>
        <source>Save it as PDF…</source>
        <translation>Mentés PDF-be…</translation>
    </message>
    <message>
        <source>Save the summary</source>
        <translation>Az összefoglaló mentése</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Keresés</translation>
    </message>
    <message>
        <source>The summary could not be printed.</source>
        <translation>Az összefoglalót nem sikerült kinyomtatni.</translation>
    </message>
    <message>
        <source>The summary could not be saved as {file}. Try another folder.</source>
        <translation>Az összefoglalót nem sikerült ide menteni: {file}. Próbálj másik mappát.</translation>
    </message>
</context>
<context>
    <name>LearnBookTables</name>
    <message>
        <source>Cards</source>
        <translation>Lapok</translation>
    </message>
    <message>
        <source>Early only.</source>
        <translation>Csak kézből.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>High to low</source>
        <translation>Erősorrend</translation>
    </message>
    <message>
        <source>In szanzadu: {points}.</source>
        <translation>Szanzaduban: {points}.</translation>
    </message>
    <message>
        <source>Meld</source>
        <translation>Összefüggés</translation>
    </message>
    <message>
        <source>Most doublings of a bet</source>
        <translation>Legfeljebb ennyi kontra</translation>
    </message>
    <message>
        <source>Not {ranks_7} or {ranks_8}.</source>
        <translation>A hetesek és a nyolcasok nem számítanak.</translation>
    </message>
    <message>
        <source>Plain suits</source>
        <translation>Többi szín</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Points for {figure}</source>
        <translation>{figure:a} határa</translation>
    </message>
    <message>
        <source>Points for {figure} in szanzadu</source>
        <translation>{figure:a} határa szanzaduban</translation>
    </message>
    <message>
        <source>Said by</source>
        <translation>Ki mondja?</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Tét</translation>
    </message>
    <message>
        <source>Target of a match</source>
        <translation>A játszma célja</translation>
    </message>
    <message>
        <source>To announce it, you must hold that card.</source>
        <translation>Csak az mondhatja be, akinél ez a lap van.</translation>
    </message>
    <message>
        <source>To announce it, you must hold {cards}.</source>
        <translation>Csak az mondhatja be, akinél ott van {cards:szo}.</translation>
    </message>
    <message>
        <source>To win it</source>
        <translation>Mi kell hozzá?</translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation>Adu</translation>
    </message>
    <message>
        <source>Winner&apos;s bonus</source>
        <translation>A győztes jutalma</translation>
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
        <source>the bet&apos;s own side</source>
        <translation>a vállaló oldal</translation>
    </message>
    <message>
        <source>the other side</source>
        <translation>az ellenfél</translation>
    </message>
</context>
<context>
    <name>LearnCourse</name>
    <message>
        <source>Drills</source>
        <translation>Gyakorlatok</translation>
    </message>
    <message>
        <source>Extra figures</source>
        <translation>További figurák</translation>
    </message>
    <message>
        <source>Extra figures, if you switch them on</source>
        <translation>További figurák, ha bekapcsolod őket</translation>
    </message>
    <message>
        <source>Figures and kontra</source>
        <translation>Figurák és kontra</translation>
    </message>
    <message>
        <source>Figures, kontra and three players</source>
        <translation>Figurák, kontra és a hármas játék</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Első lépések</translation>
    </message>
    <message>
        <source>First steps: all you need for your first game</source>
        <translation>Első lépések: minden, ami az első játékhoz kell</translation>
    </message>
    <message>
        <source>Go on with lesson {number}</source>
        <translation>Tovább: {number}. lecke</translation>
    </message>
    <message>
        <source>I have taught you all I know.</source>
        <translation>Mindenre megtanítottalak, amit tudok.</translation>
    </message>
    <message>
        <source>I will teach you with cards in your hand. We begin with the pack.</source>
        <translation>Lappal a kézben tanulunk. Először ismerkedj meg a kártyával!</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leckék</translation>
    </message>
    <message>
        <source>Playing well</source>
        <translation>Így játssz jól</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Szabálykönyv</translation>
    </message>
    <message>
        <source>Sit down, I am Móric.</source>
        <translation>Foglalj helyet, Móric vagyok.</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>Kezdjük!</translation>
    </message>
    <message>
        <source>The classic rules</source>
        <translation>Kávéházi szabályok</translation>
    </message>
    <message>
        <source>The rest comes with practice.</source>
        <translation>A többit meghozza a gyakorlat.</translation>
    </message>
    <message>
        <source>What the classic rules change</source>
        <translation>Ami a kávéházi szabályokban más</translation>
    </message>
    <message>
        <source>{finished} of {lessons} finished</source>
        <translation>{lessons} leckéből {finished} megvan</translation>
    </message>
</context>
<context>
    <name>LearnDrills</name>
    <message>
        <source>A bit of everything</source>
        <translation>Mindenből egy kicsit</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Ellenőrzés</translation>
    </message>
    <message>
        <source>Count the points</source>
        <translation>Számold meg a pontokat</translation>
    </message>
    <message>
        <source>Do you know the rules?</source>
        <translation>Tudod a szabályt?</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Gyakorlatok</translation>
    </message>
    <message>
        <source>Endgame puzzles</source>
        <translation>Végjáték-feladványok</translation>
    </message>
    <message>
        <source>Find the melds</source>
        <translation>Keresd az összefüggést</translation>
    </message>
    <message>
        <source>Find the one card that wins.</source>
        <translation>Találd meg az egyetlen nyerő lapot.</translation>
    </message>
    <message>
        <source>Follow suit, or else trump.</source>
        <translation>Színre szín, ha nincs, adu.</translation>
    </message>
    <message>
        <source>Know all 32 at a glance.</source>
        <translation>Mind a 32 lap, első pillantásra.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leckék</translation>
    </message>
    <message>
        <source>May I exchange?</source>
        <translation>Siberelhetek?</translation>
    </message>
    <message>
        <source>Name the card</source>
        <translation>Ismerd fel a lapot</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nem egészen.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Helyes.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Sequences, vannak and the {bela}.</source>
        <translation>Sorok, négy egyforma és {bela}.</translation>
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
        <source>Ten questions make a round. Pick a drill, or leave it to me: what you miss, I ask more often.</source>
        <translation>Egy kör tíz kérdés. Válassz gyakorlatot, vagy bízd rám: amit elvétesz, azt sűrűbben kérdezem.</translation>
    </message>
    <message>
        <source>The key, the indicator and the top card.</source>
        <translation>A kulcs, a felütött lap és a talon teteje.</translation>
    </message>
    <message>
        <source>The order of trumps and of plain suits.</source>
        <translation>Az adu és a többi szín erősorrendje.</translation>
    </message>
    <message>
        <source>The questions follow your rules: {rules}.</source>
        <translation>A te szabályaid szerint kérdezek: {rules}.</translation>
    </message>
    <message>
        <source>These will come back more often: {topics}</source>
        <translation>Ezek sűrűbben jönnek majd elő: {topics}</translation>
    </message>
    <message>
        <source>Was the figure made?</source>
        <translation>Sikerült a figura?</translation>
    </message>
    <message>
        <source>What a few tricks are worth.</source>
        <translation>Mennyit ér néhány ütés.</translation>
    </message>
    <message>
        <source>What differs from the usual rules: {differences}.</source>
        <translation>Eltérés a szokásos szabályoktól: {differences}.</translation>
    </message>
    <message>
        <source>What each figure asks for.</source>
        <translation>Melyik figurához mi kell.</translation>
    </message>
    <message>
        <source>Which cards may I play?</source>
        <translation>Mit tehetek?</translation>
    </message>
    <message>
        <source>Which meld beats which.</source>
        <translation>Melyik összefüggés melyiknél jobb.</translation>
    </message>
    <message>
        <source>Who takes the trick?</source>
        <translation>Ki viszi az ütést?</translation>
    </message>
    <message>
        <source>Whose melds stand?</source>
        <translation>Kié az összefüggés?</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>kimaradt</translation>
    </message>
</context>
<context>
    <name>LearnExhibits</name>
    <message>
        <source>Indicator</source>
        <translation>Felütött lap</translation>
    </message>
    <message>
        <source>Its suit, from high to low</source>
        <translation>A szín erősorrendje</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Az asztalon</translation>
    </message>
    <message>
        <source>The cards in your tricks</source>
        <translation>Az ütéseid lapjai</translation>
    </message>
    <message>
        <source>The cards with points in your tricks</source>
        <translation>Az ütéseid pontot érő lapjai</translation>
    </message>
    <message>
        <source>Top card</source>
        <translation>A talon teteje</translation>
    </message>
    <message>
        <source>You hold {meld}</source>
        <translation>A te kezedben {meld}</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>A lapjaid</translation>
    </message>
    <message>
        <source>{name} holds {meld}</source>
        <translation>{name} kezében {meld}</translation>
    </message>
</context>
<context>
    <name>LearnLesson</name>
    <message>
        <source>All lessons</source>
        <translation>Összes lecke</translation>
    </message>
    <message>
        <source>Answer the question on the right.</source>
        <translation>Felelj a jobb oldali kérdésre.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Bemondások</translation>
    </message>
    <message>
        <source>Card order</source>
        <translation>Erősorrend</translation>
    </message>
    <message>
        <source>Find the card in your hand, and click it.</source>
        <translation>Keresd meg a lapot a kezedben, és kattints rá.</translation>
    </message>
    <message>
        <source>I will show you the order of the cards once you have answered.</source>
        <translation>Az erősorrendet akkor mutatom meg, ha már feleltél.</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Később</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leckék</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Következő lecke</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nem</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nem egészen.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jöjjön egy igazi játszma</translation>
    </message>
    <message>
        <source>Press Hint at any turn, and Review when the deal is over.</source>
        <translation>Bármikor megnyomhatod a Tanács gombot, a végén pedig az Elemzést.</translation>
    </message>
    <message>
        <source>Progress in the lesson</source>
        <translation>Haladás a leckében</translation>
    </message>
    <message>
        <source>Read the note on the right, then go on.</source>
        <translation>Olvasd el a jobb oldali szöveget, aztán lépj tovább.</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>Összefoglalás</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Visszatérés</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Lépés: {step} / {steps}</translation>
    </message>
    <message>
        <source>That is the {card}.</source>
        <translation>Ez a {card}.</translation>
    </message>
    <message>
        <source>These cards are only a picture. Make your move on the table, to the left.</source>
        <translation>Ezek a lapok csak szemléltetnek. Bal oldalt, az asztalon lépj.</translation>
    </message>
    <message>
        <source>Try a card that is lit up.</source>
        <translation>Próbálj olyan lapot, amelyik világít.</translation>
    </message>
    <message>
        <source>Try them</source>
        <translation>Kipróbálom</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Így van!</translation>
    </message>
    <message>
        <source>What to remember</source>
        <translation>Ezt jegyezd meg</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Igen</translation>
    </message>
</context>
<context>
    <name>LearnMenu</name>
    <message>
        <source>&amp;Drills</source>
        <translation>&amp;Gyakorlatok</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Leckék</translation>
    </message>
    <message>
        <source>&amp;Rule book</source>
        <translation>&amp;Szabálykönyv</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Tanulás</translation>
    </message>
</context>
<context>
    <name>LearnProgress</name>
    <message>
        <source>Your progress cannot be saved in {file}. It is kept until you quit.</source>
        <translation>A haladásodat nem sikerül ide menteni: {file}. Kilépésig megmarad.</translation>
    </message>
    <message>
        <source>Your progress in the lessons could not be read, so it starts afresh. The damaged file was kept as {file}.</source>
        <translation>A leckékben elért haladásodat nem sikerült beolvasni, ezért elölről indul. A sérült fájl megmaradt itt: {file}.</translation>
    </message>
    <message>
        <source>Your progress was saved by a newer Alsós and is left untouched. What you learn now is kept until you quit.</source>
        <translation>A haladásodat az Alsós egy újabb változata mentette, ezért érintetlen marad. Amit most tanulsz, kilépésig marad meg.</translation>
    </message>
</context>
<context>
    <name>LearnQuestionsCards</name>
    <message>
        <source>A number card carries its Roman numeral.</source>
        <translation>A számos lapokon ott a római szám.</translation>
    </message>
    <message>
        <source>Click the card that takes the trick.</source>
        <translation>Kattints arra a lapra, amelyik az ütést viszi!</translation>
    </message>
    <message>
        <source>How many points do these tricks bring?</source>
        <translation>Hány pontot hoznak ezek az ütések?</translation>
    </message>
    <message>
        <source>One of these was the last trick of the deal.</source>
        <translation>Az egyik a leosztás utolsó ütése volt.</translation>
    </message>
    <message>
        <source>Select every card that you may play.</source>
        <translation>Jelölj ki minden lapot, amelyet szabad kitenned!</translation>
    </message>
    <message>
        <source>The sign of {suits_M} is long, and sits in a cup.</source>
        <translation>A {suit_M} jele hosszúkás, és kupacsa van.</translation>
    </message>
    <message>
        <source>The sign of {suits_P} is all red.</source>
        <translation>A {suit_P} jele szív.</translation>
    </message>
    <message>
        <source>The sign of {suits_T} is round, with a slit.</source>
        <translation>A {suit_T} jele kerek, mint egy csengettyű.</translation>
    </message>
    <message>
        <source>The sign of {suits_Z} is green and veined.</source>
        <translation>A {suit_Z} jele levél.</translation>
    </message>
    <message>
        <source>The {card} is the highest card of the suit led.</source>
        <translation>A {card} a hívott szín legerősebb lapja.</translation>
    </message>
    <message>
        <source>The {card} is the highest trump in the trick.</source>
        <translation>A {card} a legerősebb adu az ütésben.</translation>
    </message>
    <message>
        <source>The {card} was led.</source>
        <translation>A hívás a {card} volt.</translation>
    </message>
    <message>
        <source>The {rank_A} shows a season of the year.</source>
        <translation>Az ászon egy évszak képe van.</translation>
    </message>
    <message>
        <source>The {rank_K} wears a crown and rides a horse.</source>
        <translation>A király koronát visel, és lovon ül.</translation>
    </message>
    <message>
        <source>The {rank_O} has his suit sign up by his head.</source>
        <translation>A felsőn fent, az alak feje mellett van a szín jele.</translation>
    </message>
    <message>
        <source>The {rank_U} and the {rank_9} are worth more in trumps.</source>
        <translation>Az alsó és a kilences aduban többet ér.</translation>
    </message>
    <message>
        <source>The {rank_U} has his suit sign down by his waist.</source>
        <translation>Az alsón lent, derékmagasságban van a szín jele.</translation>
    </message>
    <message>
        <source>There is no trump, and the {card} is the highest of the suit led.</source>
        <translation>Nincs benne adu, és a {card} a hívott szín legerősebb lapja.</translation>
    </message>
    <message>
        <source>Which card is this?</source>
        <translation>Melyik lap ez?</translation>
    </message>
    <message>
        <source>You announced {figure}: you must take {trick} with {card}.</source>
        <translation>{figure:t} mondtál: {trick:t} {card:val} kell vinned.</translation>
    </message>
    <message>
        <source>You can neither follow suit nor trump, so any card will do.</source>
        <translation>Se színt, se adut nem tudsz tenni, ezért bármelyik lap jó.</translation>
    </message>
    <message>
        <source>You cannot beat the cards on the table, so you need not.</source>
        <translation>Az asztalon lévő lapokat nem tudod felülütni, így nem is kell.</translation>
    </message>
    <message>
        <source>You hold only one suit, so any of your cards will do.</source>
        <translation>Csak egy színed van, ezért bármelyik lapod jó.</translation>
    </message>
    <message>
        <source>{points} (last trick)</source>
        <translation>{points} (utolsó ütés)</translation>
    </message>
</context>
<context>
    <name>LearnQuestionsMelds</name>
    <message>
        <source>Any {better} beats any {worse}, though it is worth no more.</source>
        <translation>Minden {better} erősebb, mint bármelyik {worse}, pedig nem ér több pontot.</translation>
    </message>
    <message>
        <source>Any {better} beats any {worse}.</source>
        <translation>Minden {better} erősebb, mint bármelyik {worse}.</translation>
    </message>
    <message>
        <source>Nobody&apos;s</source>
        <translation>Senkié</translation>
    </message>
    <message>
        <source>Select every card that is part of a meld, if there is any.</source>
        <translation>Jelölj ki minden lapot, amelyik összefüggés része, ha van ilyen!</translation>
    </message>
    <message>
        <source>The best melds are equal, so the earlier speaker wins.</source>
        <translation>A legjobb összefüggések egyformák, ezért az nyer, aki előbb szólt.</translation>
    </message>
    <message>
        <source>The best melds are equal, so the one in trumps wins.</source>
        <translation>A legjobb összefüggések egyformák, ezért az adu színű nyer.</translation>
    </message>
    <message>
        <source>The best melds are of a kind, so the higher one wins.</source>
        <translation>A legjobb összefüggések egyfajták, ezért a magasabb nyer.</translation>
    </message>
    <message>
        <source>The best sequences are equal, so no sequence counts.</source>
        <translation>A legjobb sorok egyformák, ezért egyik sor sem számít.</translation>
    </message>
    <message>
        <source>The best sequences are equally long, so under these rules the one in trumps wins, whatever their top cards.</source>
        <translation>A legjobb sorok egyforma hosszúak, így ezekben a szabályokban az adusor nyer, akármelyik lapig érnek.</translation>
    </message>
    <message>
        <source>The melds are worth {points} in all.</source>
        <translation>Az összefüggések értéke összesen {points}.</translation>
    </message>
    <message>
        <source>The players speak in this order.</source>
        <translation>A játékosok ebben a sorrendben szólnak.</translation>
    </message>
    <message>
        <source>The {bela} is a meld too.</source>
        <translation>A {bela} is összefüggés.</translation>
    </message>
    <message>
        <source>There is no run of three, no vannak and no {bela}.</source>
        <translation>Nincs se három lap sorban, se vannak, se {bela}.</translation>
    </message>
    <message>
        <source>Under these rules four {ranks_7} or four {ranks_8} are no meld.</source>
        <translation>Ezekben a szabályokban négy hetes vagy négy nyolcas nem összefüggés.</translation>
    </message>
    <message>
        <source>Whose melds count?</source>
        <translation>Kinek az összefüggései számítanak?</translation>
    </message>
    <message>
        <source>Whose sequences count?</source>
        <translation>Kinek a sorai számítanak?</translation>
    </message>
    <message>
        <source>Whose vannaks count?</source>
        <translation>Kinek a vannakja számít?</translation>
    </message>
    <message>
        <source>You count {melds}.</source>
        <translation>Ezt számolod: {melds}.</translation>
    </message>
    <message>
        <source>{name} counts {melds}.</source>
        <translation>{name} ezt számolja: {melds}.</translation>
    </message>
</context>
<context>
    <name>LearnQuestionsOutcomes</name>
    <message>
        <source>**The task:** {task} **The result:** {result}.</source>
        <translation>**A feladat:** {task} **Az eredmény:** {result}.</translation>
    </message>
    <message>
        <source>**{name}**: {tricks} in tricks, {melds} in melds</source>
        <translation>**{name}**: ütésekből {tricks}, összefüggésekből {melds}</translation>
    </message>
    <message>
        <source>Did you make it?</source>
        <translation>Sikerült?</translation>
    </message>
    <message>
        <source>Every trump that could be the key lies face up on the talon.</source>
        <translation>Minden adu, amelyik kulcs lehetne, nyíltan fekszik a talonnál.</translation>
    </message>
    <message>
        <source>How many units do you score?</source>
        <translation>Hány egységet írsz?</translation>
    </message>
    <message>
        <source>It was named in the second round of bidding.</source>
        <translation>A licit második körében mondták be.</translation>
    </message>
    <message>
        <source>It was taken in the first round of bidding.</source>
        <translation>A licit első körében mentek be rá.</translation>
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
        <source>That is worth {units}.</source>
        <translation>Ennek a tétje {units}.</translation>
    </message>
    <message>
        <source>The key is the {key}, and you do not hold it.</source>
        <translation>A kulcs a {key}, és az nincs nálad.</translation>
    </message>
    <message>
        <source>There is an exchange only if the indicator&apos;s suit was taken.</source>
        <translation>Csak akkor van siberelés, ha a felütött lap színére mentek be.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Igen</translation>
    </message>
    <message>
        <source>Yes, even for both cards</source>
        <translation>Igen, akár mindkét lapért</translation>
    </message>
    <message>
        <source>You are the declarer, and the figures are yours.</source>
        <translation>Te vagy a felvevő, és a figurákat te mondtad be.</translation>
    </message>
    <message>
        <source>You are the declarer.</source>
        <translation>Te vagy a felvevő.</translation>
    </message>
    <message>
        <source>You did not take the last trick.</source>
        <translation>Az utolsó ütés nem a tiéd.</translation>
    </message>
    <message>
        <source>You have {points} in melds.</source>
        <translation>Az összefüggéseid értéke {points}.</translation>
    </message>
    <message>
        <source>You hold the key, the {key}, and the top card is a trump or {rank_A:an}.</source>
        <translation>Nálad a kulcs, a {key}, és a talon tetején adu vagy ász van.</translation>
    </message>
    <message>
        <source>You hold the key, the {key}, but the top card is neither a trump nor {rank_A:an}.</source>
        <translation>Nálad a kulcs, a {key}, de a talon tetején se adu, se ász nincs.</translation>
    </message>
    <message>
        <source>You score {mine}, and the other side {theirs}.</source>
        <translation>Te {mine} egységet írsz, az ellenfél {theirs} egységet.</translation>
    </message>
    <message>
        <source>You took the last trick.</source>
        <translation>Az utolsó ütés a tiéd.</translation>
    </message>
    <message>
        <source>You took {count} of the tricks.</source>
        <translation>{count} ütést vittél.</translation>
    </message>
    <message>
        <source>stake {stake}</source>
        <translation>a tét {stake}</translation>
    </message>
</context>
<context>
    <name>LearnQuestionsWording</name>
    <message>
        <source>You announced {figure} (“{task}”).</source>
        <translation>{figure:t} mondtál („{task}”).</translation>
    </message>
    <message>
        <source>You announced {figure}.</source>
        <translation>{figure:t} mondtál.</translation>
    </message>
</context>
<context>
    <name>LearnRuleSets</name>
    <message numerus="yes">
        <source>{preset} rules with changes, %n players</source>
        <translation>
            <numerusform>{preset} szabályok módosításokkal, %n játékos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{preset} rules, %n players</source>
        <translation>
            <numerusform>{preset} szabályok, %n játékos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Matches</name>
    <message numerus="yes">
        <source>%n deals</source>
        <translation>
            <numerusform>%n leosztás</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n játékos</numerusform>
        </translation>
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
        <source>Lost</source>
        <translation>Vereség</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kötetlen</translation>
    </message>
    <message>
        <source>One deal</source>
        <translation>Egy leosztás</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Forduló</translation>
    </message>
    <message>
        <source>The difference is your score less the opponent&apos;s, or the two opponents&apos; average.</source>
        <translation>A különbség: a te egységeid mínusz az ellenfeledé (két ellenfélnél az átlaguk).</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Döntetlen</translation>
    </message>
    <message>
        <source>To {target}</source>
        <translation>{target} egységig</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Ma</translation>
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
        <source>Yesterday</source>
        <translation>Tegnap</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>How a date is written, in the letters of QDate.toString.</extracomment>
        <translation>yyyy. MM. dd.</translation>
    </message>
    <message>
        <source>{contract}, folded</source>
        <translation>{contract}, feladva</translation>
    </message>
    <message>
        <source>{rules}, changed</source>
        <translation>{rules}, módosítva</translation>
    </message>
    <message>
        <source>{rules}, no figures</source>
        <translation>{rules}, figurák nélkül</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>ace</source>
        <translation>ász</translation>
    </message>
    <message>
        <source>aces</source>
        <translation>ászok</translation>
    </message>
    <message>
        <source>acorn</source>
        <translation>makk</translation>
    </message>
    <message>
        <source>acorns</source>
        <translation>makk</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>tök</translation>
    </message>
    <message>
        <source>bells</source>
        <translation>tök</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>VIII</translation>
    </message>
    <message>
        <source>eights</source>
        <translation>nyolcasok</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>piros</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>piros</translation>
    </message>
    <message>
        <source>king</source>
        <translation>király</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>királyok</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>zöld</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>zöld</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>IX</translation>
    </message>
    <message>
        <source>nines</source>
        <translation>kilencesek</translation>
    </message>
    <message>
        <source>over</source>
        <translation>felső</translation>
    </message>
    <message>
        <source>overs</source>
        <translation>felsők</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>VII</translation>
    </message>
    <message>
        <source>sevens</source>
        <translation>hetesek</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>X</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>tízesek</translation>
    </message>
    <message>
        <source>under</source>
        <translation>alsó</translation>
    </message>
    <message>
        <source>unders</source>
        <translation>alsók</translation>
    </message>
    <message>
        <source>{rank} cards</source>
        <translation>{rank} lapok</translation>
    </message>
    <message>
        <source>{rank}s</source>
        <translation>{rank} lapok</translation>
    </message>
    <message>
        <source>{suit} {rank}</source>
        <translation>{suit} {rank}</translation>
    </message>
</context>
<context>
    <name>Obstacle</name>
    <message>
        <source>install them with</source>
        <translation>telepítsd őket</translation>
    </message>
    <message>
        <source>system libraries are missing</source>
        <translation>hiányzó rendszerkönyvtárak</translation>
    </message>
    <message>
        <source>the processor is too old: on Linux, Qt needs SSE4.2 and POPCNT (x86-64-v2)</source>
        <translation>a processzor túl régi: Linuxon a Qt-nek SSE4.2 és POPCNT kell (x86-64-v2)</translation>
    </message>
    <message>
        <source>there is no graphical screen (DISPLAY is not set)</source>
        <translation>nincs grafikus képernyő (a DISPLAY nincs beállítva)</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Five to eight cards in a row in one suit.</source>
        <translation>Öt–nyolc egymást követő lap egy színből.</translation>
    </message>
    <message>
        <source>Played when all pass. Whoever did not take the most tricks scores this.</source>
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
        <source>The game, when a suit is trumps.</source>
        <translation>A parti tétje, ha van adu.</translation>
    </message>
    <message>
        <source>The game, when it is played with no trumps.</source>
        <translation>A parti tétje, ha adu nélkül játsszák.</translation>
    </message>
    <message>
        <source>in szanzadu</source>
        <translation>szanzaduban</translation>
    </message>
    <message>
        <source>points</source>
        <translation>pont</translation>
    </message>
    <message>
        <source>stake</source>
        <translation>tét</translation>
    </message>
    <message>
        <source>with trumps</source>
        <translation>aduval</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>All 32 cards were found.</source>
        <translation>Mind a 32 lap megvan.</translation>
    </message>
    <message>
        <source>Found {count} of the 32 cards. The Tell pack supplies the rest.</source>
        <translation>A 32 lapból {count} van meg. A többit a beépített pakliból pótoljuk.</translation>
    </message>
    <message>
        <source>Name each picture by its suit and rank, like makk-also.jpg, UEichel.jpg, zaludy-7.png or Acorns/ace.jpg, and the back as back.png.</source>
        <translation>A képek nevében a lap színe és értéke legyen, például makk-also.jpg, Zöld VII.png vagy Tök/ász.jpg; a hátlap neve hatlap.png. Angol, német és cseh név is jó.</translation>
    </message>
    <message>
        <source>These card pictures are cut short, damaged, or not PNG, JPEG or SVG: {files}</source>
        <translation>Ezek a kártyaképek csonkák, sérültek, vagy nem PNG-, JPEG- vagy SVG-fájlok: {files}</translation>
    </message>
    <message>
        <source>These cards are missing, so the Tell pack supplies them: {cards}.</source>
        <translation>Hiányzik, ezért a beépített pakliból pótoljuk: {cards}.</translation>
    </message>
    <message>
        <source>These pictures are left out, as their names tell no card: {files}</source>
        <translation>Ezek a képek kimaradnak, mert a nevükből nem derül ki, melyik lapok: {files}</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message numerus="yes">
        <source>A match of %n deals</source>
        <translation>
            <numerusform>A játszma %n leosztásból áll</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A match to %n units</source>
        <translation>
            <numerusform>A játszma %n egységig tart</numerusform>
        </translation>
    </message>
    <message>
        <source>A single deal</source>
        <translation>Egyetlen leosztás</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Kávéházi</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Házi</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Te</translation>
    </message>
    <message>
        <source>easiest</source>
        <translation>legkönnyebb</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>könnyű</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>nehéz</translation>
    </message>
    <message>
        <source>hardest</source>
        <translation>legnehezebb</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>közepes</translation>
    </message>
    <message>
        <source>very easy</source>
        <translation>nagyon könnyű</translation>
    </message>
    <message>
        <source>very hard</source>
        <translation>nagyon nehéz</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} és {last}</translation>
    </message>
    <message>
        <source>{name} ({difficulty})</source>
        <translation>{name} ({difficulty})</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>the trump {rank}</source>
        <translation>az adu {rank:szo}</translation>
    </message>
    <message>
        <source>the {name}</source>
        <translation>{name:a}</translation>
    </message>
    <message>
        <source>{first} or {last}</source>
        <translation>{first} vagy {last}</translation>
    </message>
    <message>
        <source>“{words}”</source>
        <translation>„{words}”</translation>
    </message>
</context>
<context>
    <name>PlayBidding</name>
    <message>
        <source>If everyone passes, another suit may be bid.</source>
        <translation>Ha mindenki passzol, más színt lehet mondani.</translation>
    </message>
    <message>
        <source>If everyone passes, klopitzky is played.</source>
        <translation>Ha mindenki passzol, klopitzky következik.</translation>
    </message>
    <message>
        <source>If everyone passes, the deal is thrown in.</source>
        <translation>Ha mindenki passzol, bedobjátok a lapokat.</translation>
    </message>
    <message>
        <source>Nobody has bid. Will you try to win no trick?</source>
        <translation>Senki sem licitált. Vállalod, hogy egyet sem ütsz?</translation>
    </message>
    <message>
        <source>Nobody took it. Will you name another suit?</source>
        <translation>Senki sem ment be. Mondasz más színt?</translation>
    </message>
    <message>
        <source>The cards shown would be your trumps.</source>
        <translation>A képen látható lapok lennének az aduid.</translation>
    </message>
    <message>
        <source>The weakest bid comes first.</source>
        <translation>A leggyengébb licit áll elöl.</translation>
    </message>
    <message>
        <source>The {card} is turned up. Will you take it?</source>
        <translation>A felütött lap a {card}. Bemész rá?</translation>
    </message>
    <message>
        <source>Whoever bids highest is the declarer.</source>
        <translation>Aki a legnagyobbat mondja, az a felvevő.</translation>
    </message>
    <message>
        <source>With {suit} as trumps, you need more points than the other two together.</source>
        <translation>A {suit} lesz az adu, és több pontot kell szerezned, mint a másik kettőnek együtt.</translation>
    </message>
    <message>
        <source>With {suit} as trumps, you need the most points.</source>
        <translation>A {suit} lesz az adu, és neked kell a legtöbb pontot szerezned.</translation>
    </message>
    <message>
        <source>{name} has bid {bid}. Will you bid higher?</source>
        <translation>{name} {bid:t} mondott. Mondasz nagyobbat?</translation>
    </message>
</context>
<context>
    <name>PlayCurtain</name>
    <message>
        <source>Everybody else, please look away.</source>
        <translation>A többiek most ne nézzenek ide!</translation>
    </message>
    <message>
        <source>Hide m&amp;y cards</source>
        <translation>Lapjaim el&amp;takarása</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Az asztalon</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>Mutasd a lapjaimat</translation>
    </message>
    <message>
        <source>You cannot swap. You are asked all the same, so that nobody can tell.</source>
        <translation>Nem cserélhetsz. Mégis sorra kerülsz, hogy ezt a többiek ne tudják meg.</translation>
    </message>
    <message>
        <source>You have no meld to declare.</source>
        <translation>Nincs bemondható összefüggésed.</translation>
    </message>
    <message>
        <source>{name} took the trick</source>
        <translation>{name} vitte az ütést</translation>
    </message>
    <message>
        <source>{name}, it is your turn</source>
        <translation>{name}, te jössz</translation>
    </message>
    <message>
        <source>{name}, please look away.</source>
        <translation>{name}, most ne nézz ide!</translation>
    </message>
    <message>
        <source>{name}, your turn: {round}</source>
        <translation>{name}, te jössz: {round}</translation>
    </message>
    <message>
        <source>{name}, {prompt}</source>
        <translation>{name}, {prompt}</translation>
    </message>
</context>
<context>
    <name>PlayDialog</name>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>It cannot be made. Choose it again to bluff.</source>
        <translation>Nem sikerülhet. Ha mégis bemondod, kattints rá még egyszer.</translation>
    </message>
    <message>
        <source>Key: {key}.</source>
        <translation>Billentyű: {key}.</translation>
    </message>
    <message>
        <source>Point at a choice to see what it means.</source>
        <translation>Vidd rá az egeret, és megtudod, mit jelent.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>{question}: answer this first</source>
        <translation>{question}: előbb erre válaszolj!</translation>
    </message>
</context>
<context>
    <name>PlayExchange</name>
    <message numerus="yes">
        <source>%n cards must go.</source>
        <translation>
            <numerusform>Még %n lapot kell letenned.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose any card but a trump. It goes under the talon.</source>
        <translation>Adun kívül bármit letehetsz. A talon alá kerül.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Tegyél le egy lapot</translation>
    </message>
    <message>
        <source>Take the {under} and the {top}, then discard a plain card.</source>
        <translation>Tiéd a {under} és a {top}, aztán leteszel egy lapot, de adut nem.</translation>
    </message>
    <message>
        <source>Take the {under}, the {top} and the trumps and {ranks_A} that turn up in the talon, then discard the extra cards.</source>
        <translation>Tiéd a {under}, a {top} és a talonból felforduló aduk és ászok, aztán leteszed a fölös lapokat.</translation>
    </message>
    <message>
        <source>Take the {under}.</source>
        <translation>Tiéd a {under}.</translation>
    </message>
    <message>
        <source>Will you swap your {key} with the talon?</source>
        <translation>Nálad van a {key}. Cserélsz a talonnal?</translation>
    </message>
</context>
<context>
    <name>PlayFigures</name>
    <message>
        <source>A béla kassza would double its stake.</source>
        <translation>Béla kassza esetén a tét duplázódik.</translation>
    </message>
    <message>
        <source>An early kontra counts fourfold.</source>
        <translation>Kézből a kontra négyszerezi a tétet.</translation>
    </message>
    <message>
        <source>Announce</source>
        <translation>Bemondom</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Bet first…</source>
        <translation>Bemondás…</translation>
    </message>
    <message>
        <source>Figures and kontra…</source>
        <translation>Figurák, kontra…</translation>
    </message>
    <message>
        <source>Figures…</source>
        <translation>Figurák…</translation>
    </message>
    <message>
        <source>If you have nothing to say, just lead a card.</source>
        <translation>Ha nincs mit bemondanod, hívhatsz is rögtön.</translation>
    </message>
    <message>
        <source>Impossible with these cards.</source>
        <translation>Ezekkel a lapokkal nem sikerülhet.</translation>
    </message>
    <message>
        <source>Impossible: you cannot catch {card}.</source>
        <translation>Nem sikerülhet: {card:t} nincs mivel elfognod.</translation>
    </message>
    <message>
        <source>Impossible: {card} is in the talon.</source>
        <translation>Nem sikerülhet: {card} a talonban van.</translation>
    </message>
    <message>
        <source>More figures…</source>
        <translation>Más figura…</translation>
    </message>
    <message numerus="yes">
        <source>Or make an extra bet first, without seeing those %n cards.</source>
        <translation>
            <numerusform>Vagy mondj be valamit kézből, mielőtt a többi %n lapot látnád.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick up your cards</source>
        <translation>Vedd fel a lapjaidat!</translation>
    </message>
    <message>
        <source>The béla kassza doubles these stakes, except for {bet}.</source>
        <translation>A béla kassza miatt a tétek duplák, kivéve {bet:t}.</translation>
    </message>
    <message>
        <source>The béla kassza doubles these stakes.</source>
        <translation>A béla kassza miatt a tétek duplák.</translation>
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
</context>
<context>
    <name>PlayGyerunk</name>
    <message>
        <source>Accept, and propose to double once more.</source>
        <translation>Elfogadod, és újabb duplázást ajánlasz.</translation>
    </message>
    <message>
        <source>Give up the deal at the present stakes.</source>
        <translation>Feladod a leosztást a mostani téttel.</translation>
    </message>
    <message>
        <source>Propose to double every bet. The other side may fold instead.</source>
        <translation>Minden tét megduplázását ajánlod. Az ellenfél ehelyett feladhatja.</translation>
    </message>
    <message>
        <source>Will you double every bet?</source>
        <translation>Megduplázol minden tétet?</translation>
    </message>
    <message>
        <source>play on for {units} instead of {before}.</source>
        <translation>{before} helyett {units} lesz a tét.</translation>
    </message>
    <message>
        <source>play on for {units}.</source>
        <translation>{units} marad a tét.</translation>
    </message>
    <message>
        <source>you lose {units}</source>
        <translation>{units:t} vesztesz</translation>
    </message>
    <message>
        <source>{name} wants to double every bet ({stakes}).</source>
        <translation>{name} minden tétet megduplázna ({stakes}).</translation>
    </message>
</context>
<context>
    <name>PlayMelds</name>
    <message>
        <source>At equal length the higher wins, then the one in trumps.</source>
        <translation>Egyforma hosszú sorok közül a magasabb nyer, egyezéskor az adu.</translation>
    </message>
    <message>
        <source>At equal length the one in trumps wins, then the higher.</source>
        <translation>Egyforma hosszú sorok közül az adu nyer, különben a magasabb.</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>Bemondom</translation>
    </message>
    <message>
        <source>I declare {melds} with my card</source>
        <translation>A lapommal bemondom: {melds}</translation>
    </message>
    <message>
        <source>If anyone else speaks, you will be asked again.</source>
        <translation>Ha más is bemond valamit, újra te jössz.</translation>
    </message>
    <message>
        <source>If they still tie, neither counts.</source>
        <translation>Ha így is egyformák, egyik sem számít.</translation>
    </message>
    <message>
        <source>It beats a plain one of the same length.</source>
        <translation>Mivel adu, üti a többi ugyanilyen hosszú sort.</translation>
    </message>
    <message>
        <source>It brings no points, but can beat another&apos;s meld.</source>
        <translation>Pontot nem ér, de ütheti más bemondását.</translation>
    </message>
    <message>
        <source>It doubles the game and every figure, win or lose.</source>
        <translation>Megduplázza a parti és minden figura tétjét, akár nyersz, akár vesztesz.</translation>
    </message>
    <message>
        <source>It doubles the game&apos;s stake, win or lose.</source>
        <translation>Megduplázza a parti tétjét, akár nyersz, akár vesztesz.</translation>
    </message>
    <message>
        <source>Melds and figures</source>
        <translation>Mit mondasz be?</translation>
    </message>
    <message>
        <source>Mine is better</source>
        <translation>Nem mehet!</translation>
    </message>
    <message>
        <source>Of two vannaks, the stronger cards win.</source>
        <translation>Két vannak közül az erősebb lapokból álló nyer.</translation>
    </message>
    <message>
        <source>The béla kassza counts whatever the others declare.</source>
        <translation>A béla kassza mindenképp számít, bármit mondanak a többiek.</translation>
    </message>
    <message>
        <source>They add to your points, unless someone declares a better one.</source>
        <translation>A pontjaidhoz számítanak, hacsak valaki nem mond jobbat.</translation>
    </message>
    <message>
        <source>They stand unless someone declares a better one.</source>
        <translation>Érvényesek, hacsak valaki nem mond jobbat.</translation>
    </message>
    <message>
        <source>Too low</source>
        <translation>Ez kevés</translation>
    </message>
    <message>
        <source>You can also answer by leading a card.</source>
        <translation>Rögtön hívhatsz is.</translation>
    </message>
    <message>
        <source>{name} has declared {claim:an}.</source>
        <translation>{name} azt mondta: {claim}.</translation>
    </message>
</context>
<context>
    <name>PlayOutcome</name>
    <message>
        <source>But {sentence}</source>
        <translation>Viszont {sentence}</translation>
    </message>
    <message numerus="yes">
        <source>Everyone took %n tricks, so nobody scores in this klopitzky.</source>
        <translation>
            <numerusform>Mindenki %n ütést vitt, így ebben a klopitzkyben senki sem ír.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In klopitzky, whoever takes fewer scores %n units.</source>
        <translation>
            <numerusform>Klopitzkyben aki kevesebbet üt, %n egységet ír.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody bid</source>
        <translation>Senki sem licitált</translation>
    </message>
    <message>
        <source>On balance, you and {name} won!</source>
        <translation>Összesítve te és {name} nyertetek!</translation>
    </message>
    <message>
        <source>On balance, you won!</source>
        <translation>Összesítve te nyertél!</translation>
    </message>
    <message>
        <source>On balance, {name} won</source>
        <translation>Összesítve {name} nyert</translation>
    </message>
    <message>
        <source>The cards are thrown in, and nobody scores.</source>
        <translation>A lapokat be kell dobni, senki sem ír.</translation>
    </message>
    <message>
        <source>The melds decided the game.</source>
        <translation>A partit az összefüggések döntötték el.</translation>
    </message>
    <message>
        <source>This deal ends even</source>
        <translation>Ez a leosztás döntetlen</translation>
    </message>
    <message numerus="yes">
        <source>With {causes}, {bet} was worth %n units instead of {base}.</source>
        <translation>
            <numerusform>{causes} miatt {bet} {base} helyett %n egységet ért.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without trumps the game is worth %n units.</source>
        <translation>
            <numerusform>Szanzaduban a parti %n egységet ér.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You and {name} took the most tricks: %n each.</source>
        <translation>
            <numerusform>Te és {name} ütöttetek a legtöbbet: fejenként %n ütést vittetek.</numerusform>
        </translation>
    </message>
    <message>
        <source>You and {name} won this deal!</source>
        <translation>Ezt te és {name} nyertétek!</translation>
    </message>
    <message>
        <source>You declared {melds}, but that did not count: {reason}.</source>
        <translation>Bemondtad {melds:t}, de ez nem számított: {reason}.</translation>
    </message>
    <message>
        <source>You said gyerünk</source>
        <translation>Gyerünköt mondtál</translation>
    </message>
    <message numerus="yes">
        <source>You took the most tricks: %n.</source>
        <translation>
            <numerusform>Te ütöttél a legtöbbet: %n ütésed lett.</numerusform>
        </translation>
    </message>
    <message>
        <source>You won this deal!</source>
        <translation>Ezt te nyerted!</translation>
    </message>
    <message>
        <source>all {number} cards were brought home</source>
        <translation>{number:mind} lapot hazavitte</translation>
    </message>
    <message>
        <source>each defender&apos;s {points}</source>
        <translation>az ellenjátékosoknak fejenként {points}</translation>
    </message>
    <message>
        <source>it stands or falls with the game</source>
        <translation>az a partival együtt áll vagy bukik</translation>
    </message>
    <message numerus="yes">
        <source>it was %n cards short</source>
        <translation>
            <numerusform>%n lap hiányzott hozzá</numerusform>
        </translation>
    </message>
    <message>
        <source>no meld counts in a betli</source>
        <translation>betliben nincs összefüggés</translation>
    </message>
    <message>
        <source>the best sequences were equal</source>
        <translation>a legjobb sorok egyformák voltak</translation>
    </message>
    <message>
        <source>the better defender&apos;s {points}</source>
        <translation>az erősebbik ellenjátékosnak {points}</translation>
    </message>
    <message>
        <source>the defenders&apos; {addition} = {points}</source>
        <translation>az ellenjátékosoknak együtt {addition} = {points}</translation>
    </message>
    <message>
        <source>the early announcement</source>
        <translation>a kézből tett bemondás</translation>
    </message>
    <message>
        <source>you brought all {number} cards home</source>
        <translation>{number:mind} lapot hazavitted</translation>
    </message>
    <message>
        <source>you had a better meld ({meld})</source>
        <translation>te erősebb összefüggést mondtál ({meld})</translation>
    </message>
    <message>
        <source>you lost the betli by taking trick {number}</source>
        <translation>elbuktad a betlit: {number:a}. ütést te vitted</translation>
    </message>
    <message>
        <source>you lost the game at {points} all, because the declarer loses a tie</source>
        <translation>elbuktad a partit: {points}:{points} lett a vége, és egyenlőségnél a felvevő veszít</translation>
    </message>
    <message numerus="yes">
        <source>you lost the game with %n points to {rival}</source>
        <translation>
            <numerusform>elbuktad a partit: %n pontod lett, {rival}</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost {figure}: {reason}</source>
        <translation>elbuktad {figure:t}: {reason}</translation>
    </message>
    <message>
        <source>you made the betli: you did not take a single trick</source>
        <translation>megvan a betlid: egyszer sem ütöttél</translation>
    </message>
    <message>
        <source>you made {figure}: {reason}</source>
        <translation>megcsináltad {figure:t}: {reason}</translation>
    </message>
    <message>
        <source>you missed {cards}</source>
        <translation>nem vitted haza {cards:t}</translation>
    </message>
    <message numerus="yes">
        <source>you won the game with %n points to {rival}</source>
        <translation>
            <numerusform>megnyerted a partit: %n pontod lett, {rival}</numerusform>
        </translation>
    </message>
    <message>
        <source>your {points}</source>
        <translation>neked {points}</translation>
    </message>
    <message>
        <source>{bet} was lost too.</source>
        <translation>{bet} is elbukott.</translation>
    </message>
    <message>
        <source>{bet} was won too.</source>
        <translation>{bet} is megvan.</translation>
    </message>
    <message>
        <source>{cards} lay in the talon</source>
        <translation>{cards} a talonban maradt</translation>
    </message>
    <message>
        <source>{name} declared {melds}, but that did not count: {reason}.</source>
        <translation>{name} bemondta {melds:t}, de ez nem számított: {reason}.</translation>
    </message>
    <message>
        <source>{name} had a better meld ({meld})</source>
        <translation>{name} erősebb összefüggést mondott ({meld})</translation>
    </message>
    <message>
        <source>{name} lost the betli by taking trick {number}</source>
        <translation>{name} elbukta a betlit: {number:a}. ütést ő vitte</translation>
    </message>
    <message>
        <source>{name} lost the game at {points} all, because the declarer loses a tie</source>
        <translation>{name} elbukta a partit: {points}:{points} lett a vége, és egyenlőségnél a felvevő veszít</translation>
    </message>
    <message numerus="yes">
        <source>{name} lost the game with %n points to {rival}</source>
        <translation>
            <numerusform>{name} elbukta a partit: %n pontja lett, {rival}</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} lost {figure}: {reason}</source>
        <translation>{name} elbukta {figure:t}: {reason}</translation>
    </message>
    <message>
        <source>{name} made the betli, without taking a single trick</source>
        <translation>{name} megcsinálta a betlit: egyszer sem ütött</translation>
    </message>
    <message>
        <source>{name} made {figure}: {reason}</source>
        <translation>{name} megcsinálta {figure:t}: {reason}</translation>
    </message>
    <message>
        <source>{name} said gyerünk</source>
        <translation>{name} gyerünköt mondott</translation>
    </message>
    <message numerus="yes">
        <source>{name} took the most tricks: %n each.</source>
        <translation>
            <numerusform>{name} ütött a legtöbbet: fejenként %n ütést vittek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} took the most tricks: %n.</source>
        <translation>
            <numerusform>{name} ütött a legtöbbet: %n ütése lett.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} won the game with %n points to {rival}</source>
        <translation>
            <numerusform>{name} megnyerte a partit: %n pontja lett, {rival}</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} won this deal</source>
        <translation>Ezt {name} nyerte</translation>
    </message>
    <message>
        <source>{name}&apos;s {points}</source>
        <translation>az ellenfélnek {points}</translation>
    </message>
    <message>
        <source>{said}, and you and {name} folded rather than play for double.</source>
        <translation>{said}, ti nem tartottátok.</translation>
    </message>
    <message>
        <source>{said}, and you folded rather than play for double.</source>
        <translation>{said}, te nem tartottad.</translation>
    </message>
    <message>
        <source>{said}, and {name} both folded rather than play for double.</source>
        <translation>{said}, {name} nem tartotta.</translation>
    </message>
    <message>
        <source>{said}, and {name} folded rather than play for double.</source>
        <translation>{said}, {name} nem tartotta.</translation>
    </message>
</context>
<context>
    <name>PlayScore</name>
    <message>
        <source>A bet that is struck out was lost.</source>
        <translation>Ami át van húzva, az elbukott.</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Bemondások</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Jutalom</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Leosztás</translation>
    </message>
    <message>
        <source>Deals played: {played} of {deals}</source>
        <translation>Lejátszott leosztások: {played} / {deals}</translation>
    </message>
    <message>
        <source>Declarer</source>
        <translation>Felvevő</translation>
    </message>
    <message>
        <source>First to {target} units</source>
        <translation>{target}-ig játszunk</translation>
    </message>
    <message numerus="yes">
        <source>More than one player reached {first}, so the target rose to %n units.</source>
        <translation>
            <numerusform>Többen is összegyűjtöttek {first} egységet, ezért a cél %n egységre nőtt.</numerusform>
        </translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Új játszma</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Eredménylap</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>Kezdőképernyő</translation>
    </message>
    <message numerus="yes">
        <source>The biggest was deal {number}, which {name} won by %n units.</source>
        <translation>
            <numerusform>{number:a}. leosztás hozta a legtöbbet: {name} nyerte, %n egységgel.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bonus rose with it, from {first} to {bonus}.</source>
        <translation>A jutalom is nőtt: {first} helyett {bonus} egység.</translation>
    </message>
    <message numerus="yes">
        <source>The first to reach %n units wins.</source>
        <translation>
            <numerusform>Az nyer, akinek előbb lesz %n egysége.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match ends in a tie</source>
        <translation>A játszma döntetlen</translation>
    </message>
    <message numerus="yes">
        <source>The winner gets a bonus of %n on top.</source>
        <translation>
            <numerusform>Ezért még %n egység jutalom is jár.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n deals left to finish.</source>
        <translation>
            <numerusform>Még %n leosztás van hátra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Összesen</translation>
    </message>
    <message>
        <source>Watch it again</source>
        <translation>Megnézem újra</translation>
    </message>
    <message numerus="yes">
        <source>You and {name} finished level, on %n units each.</source>
        <translation>
            <numerusform>Te és {name} holtversenyben végeztetek, fejenként %n egységgel.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have won the match!</source>
        <translation>Megnyerted a játszmát!</translation>
    </message>
    <message numerus="yes">
        <source>You scored the most in %n deals.</source>
        <translation>
            <numerusform>%n leosztás alatt te írtál a legtöbbet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You were the first to reach %n units.</source>
        <translation>
            <numerusform>Te gyűjtöttél össze elsőként %n egységet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best was deal {number}, which you won by %n units.</source>
        <translation>
            <numerusform>Neked {number:a}. leosztás hozta a legtöbbet: %n egységgel nyerted.</numerusform>
        </translation>
    </message>
    <message>
        <source>by a fold</source>
        <translation>feladással</translation>
    </message>
    <message numerus="yes">
        <source>{name} finished level, on %n units each.</source>
        <translation>
            <numerusform>{name} holtversenyben végzett, fejenként %n egységgel.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has won the match</source>
        <translation>{name} nyerte a játszmát</translation>
    </message>
    <message numerus="yes">
        <source>{name} scored the most in %n deals.</source>
        <translation>
            <numerusform>%n leosztás alatt {name} írt a legtöbbet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was the first to reach %n units.</source>
        <translation>
            <numerusform>{name} gyűjtött össze elsőként %n egységet.</numerusform>
        </translation>
    </message>
    <message>
        <source>{score} more, which makes {total}</source>
        <translation>{score} egység, összesen {total}</translation>
    </message>
</context>
<context>
    <name>PlaySettlement</name>
    <message numerus="yes">
        <source>%n points, {need} needed</source>
        <translation>
            <numerusform>%n pont, {need} kellett</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tricks</source>
        <translation>
            <numerusform>%n ütés</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Letette</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>Következő leosztás</translation>
    </message>
    <message>
        <source>Result of the match</source>
        <translation>A játszma eredménye</translation>
    </message>
    <message>
        <source>Show the cards</source>
        <translation>Lássuk a lapokat</translation>
    </message>
    <message>
        <source>Show the sums</source>
        <translation>Vissza a számokhoz</translation>
    </message>
    <message>
        <source>Talon</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>These cards lay in the talon: {cards}</source>
        <translation>Ezek a lapok voltak a talonban: {cards}</translation>
    </message>
    <message>
        <source>Units scored</source>
        <translation>Felírt egységek</translation>
    </message>
    <message>
        <source>You discarded these cards: {cards}</source>
        <translation>Ezeket a lapokat tetted le: {cards}</translation>
    </message>
    <message numerus="yes">
        <source>You score %n units.</source>
        <translation>
            <numerusform>%n egységet írsz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took it, for %n points.</source>
        <translation>
            <numerusform>Te vitted: %n pont.</numerusform>
        </translation>
    </message>
    <message>
        <source>You took it.</source>
        <translation>Te vitted.</translation>
    </message>
    <message>
        <source>Your discard</source>
        <translation>Letetted</translation>
    </message>
    <message>
        <source>last trick {points}</source>
        <translation>utolsó ütés {points}</translation>
    </message>
    <message>
        <source>tricks {points}</source>
        <translation>ütések {points}</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>egység</translation>
    </message>
    <message>
        <source>units</source>
        <translation>egység</translation>
    </message>
    <message numerus="yes">
        <source>{have} of %n tricks</source>
        <translation>
            <numerusform>%n ütésből {have}</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} discarded these cards: {cards}</source>
        <translation>{name} ezeket a lapokat tette le: {cards}</translation>
    </message>
    <message>
        <source>{name} held these cards: {cards}</source>
        <translation>{name} lapjai ezek voltak: {cards}</translation>
    </message>
    <message numerus="yes">
        <source>{name} scores %n units.</source>
        <translation>
            <numerusform>{name} %n egységet ír.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} took it, for %n points.</source>
        <translation>
            <numerusform>{name} vitte: %n pont.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} took it.</source>
        <translation>{name} vitte.</translation>
    </message>
</context>
<context>
    <name>PlaySidePanel</name>
    <message numerus="yes">
        <source>%n tricks away</source>
        <translation>
            <numerusform>%n ütés múlva</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Log of the deal</source>
        <translation>A leosztás &amp;naplója</translation>
    </message>
    <message>
        <source>Bets</source>
        <translation>Bemondások</translation>
    </message>
    <message>
        <source>Caught so far: {cards}</source>
        <translation>Már megvan: {cards}</translation>
    </message>
    <message>
        <source>Changed rules</source>
        <translation>Eltérő szabályok</translation>
    </message>
    <message>
        <source>Click for the whole score sheet.</source>
        <translation>Kattints ide, és megnyílik az eredménylap.</translation>
    </message>
    <message>
        <source>Click to see the whole list.</source>
        <translation>Kattints ide, és megnyílik a teljes lista.</translation>
    </message>
    <message>
        <source>Deal number: {number}</source>
        <translation>Leosztás száma: {number}</translation>
    </message>
    <message>
        <source>How this table differs from the usual rules ({preset}):</source>
        <translation>Ebben térünk el a szokásos szabályoktól ({preset}):</translation>
    </message>
    <message>
        <source>It is worth {units}</source>
        <translation>A tét {units}</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Napló</translation>
    </message>
    <message>
        <source>Nobody has spoken yet.</source>
        <translation>Még senki sem szólt.</translation>
    </message>
    <message>
        <source>Nothing is at stake yet</source>
        <translation>Még nincs tét</translation>
    </message>
    <message>
        <source>Out of reach: {cards}</source>
        <translation>Elúszott: {cards}</translation>
    </message>
    <message>
        <source>Show the numbers</source>
        <translation>Lássuk a számokat</translation>
    </message>
    <message>
        <source>Stake: {arithmetic}</source>
        <translation>Tét: {arithmetic}</translation>
    </message>
    <message>
        <source>The coach says</source>
        <translation>A kibic szerint</translation>
    </message>
    <message>
        <source>The defenders have {addition} together</source>
        <translation>Az ellenjátékosoknak együtt {addition} pontjuk van</translation>
    </message>
    <message>
        <source>The points stand at {have} to {rival}</source>
        <translation>Az állás {have} : {rival}</translation>
    </message>
    <message>
        <source>This deal&apos;s number. With it, the Game menu deals the same cards again.</source>
        <translation>Ez a leosztás sorszáma. Ezzel a Játék menüben újra kioszthatod ugyanezeket a lapokat.</translation>
    </message>
    <message>
        <source>What was said and played</source>
        <translation>Ami elhangzott, és ami kiment</translation>
    </message>
    <message>
        <source>With the {kontra} it is worth {units}</source>
        <translation>A {kontra} után a tét {units}</translation>
    </message>
    <message>
        <source>You announced it</source>
        <translation>Te mondtad be</translation>
    </message>
    <message>
        <source>You are the declarer</source>
        <translation>Te vagy a felvevő</translation>
    </message>
    <message>
        <source>You have {units}</source>
        <translation>Neked {units} van felírva</translation>
    </message>
    <message>
        <source>already sure</source>
        <translation>már biztos</translation>
    </message>
    <message>
        <source>every trick</source>
        <translation>minden ütés kell</translation>
    </message>
    <message>
        <source>in this trick</source>
        <translation>most dől el</translation>
    </message>
    <message>
        <source>in {trick}</source>
        <translation>{trick} kell</translation>
    </message>
    <message>
        <source>level on points</source>
        <translation>egyenlő az állás</translation>
    </message>
    <message>
        <source>needs {points}</source>
        <translation>{points} kell hozzá</translation>
    </message>
    <message>
        <source>no points yet</source>
        <translation>még nincs pont</translation>
    </message>
    <message>
        <source>no trick yet</source>
        <translation>eddig ütés nélkül</translation>
    </message>
    <message>
        <source>not a single trick</source>
        <translation>egy ütés sem lehet</translation>
    </message>
    <message>
        <source>the most points win</source>
        <translation>akinek több a pontja, az nyer</translation>
    </message>
    <message>
        <source>you lead by {points}</source>
        <translation>{points} ponttal vezetsz</translation>
    </message>
    <message>
        <source>you trail by {points}</source>
        <translation>{points} pont a hátrányod</translation>
    </message>
    <message>
        <source>{name} announced it</source>
        <translation>{name} mondta be</translation>
    </message>
    <message>
        <source>{name} has {units}</source>
        <translation>{name} neve alatt {units} áll</translation>
    </message>
    <message>
        <source>{name} is the declarer</source>
        <translation>{name} a felvevő</translation>
    </message>
    <message>
        <source>{name} leads by {points}</source>
        <translation>{name} előnye: {points}</translation>
    </message>
    <message>
        <source>{name} trails by {points}</source>
        <translation>{name} hátránya: {points}</translation>
    </message>
    <message>
        <source>{number} more to win</source>
        <translation>még {number} ütés kell</translation>
    </message>
    <message>
        <source>{number} to catch</source>
        <translation>még {number} kell</translation>
    </message>
    <message>
        <source>{points} to go</source>
        <translation>még {points} kell</translation>
    </message>
</context>
<context>
    <name>PlayTable</name>
    <message numerus="yes">
        <source>%n pts</source>
        <translation>
            <numerusform>%n pont</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tricks</source>
        <translation>
            <numerusform>%n ütés</numerusform>
        </translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Kártyaasztal</translation>
    </message>
    <message numerus="yes">
        <source>Cards face down: %n</source>
        <translation>
            <numerusform>%n lefordított lap</numerusform>
        </translation>
    </message>
    <message>
        <source>Click again to play it</source>
        <translation>Kattints újra, és kiteszed</translation>
    </message>
    <message>
        <source>Enter again to play it</source>
        <translation>Még egy Enter, és kiteszed</translation>
    </message>
    <message>
        <source>Sort my hand &amp;again</source>
        <translation>&amp;Lapjaim újrarendezése</translation>
    </message>
    <message>
        <source>Talon</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>The previous trick</source>
        <translation>Az előző ütés</translation>
    </message>
    <message>
        <source>The trick</source>
        <translation>Az ütés</translation>
    </message>
    <message>
        <source>To be picked up after the bidding</source>
        <translation>Ezeket a licit után kell felvenni</translation>
    </message>
    <message>
        <source>Tricks won. Click to see the previous trick.</source>
        <translation>Az elvitt ütések. Kattints ide, ha megnéznéd az előzőt.</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>A lapjaid</translation>
    </message>
    <message>
        <source>Your hand is sorted again.</source>
        <translation>A lapjaid újra sorban vannak.</translation>
    </message>
    <message>
        <source>dealer</source>
        <translation>osztó</translation>
    </message>
    <message>
        <source>declarer</source>
        <translation>felvevő</translation>
    </message>
    <message>
        <source>{card} (trump)</source>
        <translation>{card} (adu)</translation>
    </message>
    <message>
        <source>{card} is now card {place} of {total}.</source>
        <translation>{card} most {total} lap közül {place:a}.</translation>
    </message>
    <message>
        <source>{card}; not allowed now</source>
        <translation>{card}; most nem tehető</translation>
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
    <name>Profiles</name>
    <message>
        <source>&amp;Who is playing?</source>
        <translation>Ki &amp;játszik?</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Új név</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Játékost váltok</translation>
    </message>
    <message>
        <source>Change players, or add a new one</source>
        <translation>Játékosváltás vagy új játékos</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Delete player…</source>
        <translation>Játékos törlése…</translation>
    </message>
    <message>
        <source>Delete this player for good?

{name}

Their results, lessons and settings go too. Matches played together stay with the others.</source>
        <translation>Végleg törlöd ezt a játékost?

{name}

Az eredményei, a leckéi és a beállításai is törlődnek. A közös játszmák megmaradnak a többieknél.</translation>
    </message>
    <message>
        <source>Edit: {name}</source>
        <translation>Módosítás: {name}</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Módosítás…</translation>
    </message>
    <message>
        <source>Everyone has their own matches, lessons and settings.</source>
        <translation>Mindenkinek megvannak a maga játszmái, leckéi és beállításai.</translation>
    </message>
    <message>
        <source>Is {name} a new player?

A new player starts with a clean slate, and the matches and lessons so far stay with whoever played them.</source>
        <translation>{name} új játékos?

Az új játékos tiszta lappal indul, az eddigi játszmák és leckék pedig annál maradnak, aki játszotta őket.</translation>
    </message>
    <message>
        <source>Let {name} play</source>
        <translation>Játsszon {name}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Új játékos</translation>
    </message>
    <message>
        <source>No, it is still me</source>
        <translation>Nem, ez is én vagyok</translation>
    </message>
    <message>
        <source>Nobody can be deleted while Alsós is unable to save.</source>
        <translation>Amíg az Alsós nem tud menteni, senkit sem lehet törölni.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Játékos {number}</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Játékosok</translation>
    </message>
    <message>
        <source>Please type a name.</source>
        <translation>Írj be egy nevet.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>Somebody here has that name already.</source>
        <translation>Ilyen nevű játékos már van.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Maradok</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Leülök</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Ki játszik?</translation>
    </message>
    <message>
        <source>Yes, somebody new</source>
        <translation>Igen, új játékos</translation>
    </message>
    <message>
        <source>Your latest play could not be saved. It will be lost if you change players now.</source>
        <translation>A legutóbbi játékodat nem sikerült menteni. Ha most játékost váltasz, elvész.</translation>
    </message>
    <message>
        <source>{name} is one of the players already, so your own name stays as it was.</source>
        <translation>{name} már a játékosok között van, ezért a te neved marad a régi.</translation>
    </message>
</context>
<context>
    <name>PuzzleReasons</name>
    <message>
        <source>A card that can win now may win more if it waits.</source>
        <translation>Ami most is ütne, az később többet hozhat.</translation>
    </message>
    <message>
        <source>Best play after the {card}</source>
        <translation>A legjobb játék {card:a} után</translation>
    </message>
    <message>
        <source>Bring a card home</source>
        <translation>Hozd haza a lapot</translation>
    </message>
    <message>
        <source>Catch their card</source>
        <translation>Fogd el a lapját</translation>
    </message>
    <message>
        <source>Find the trick in which your side&apos;s costly card is safe.</source>
        <translation>Keresd meg azt az ütést, amelyben az értékes lap nem az ellenfélé lesz.</translation>
    </message>
    <message>
        <source>Give up the lead</source>
        <translation>Add át a hívást</translation>
    </message>
    <message>
        <source>Hold back a winner</source>
        <translation>Tartsd vissza az ütőlapot</translation>
    </message>
    <message>
        <source>In a close count, the points for the last trick decide.</source>
        <translation>Szoros állásnál az utolsó ütésért járó pontok döntenek.</translation>
    </message>
    <message>
        <source>In {trick} the {caught} falls to your {card}.</source>
        <translation>{trick}ben te viszed el {caught:a,t} {card:a,val}.</translation>
    </message>
    <message>
        <source>In {trick} the {caught} falls to {name}&apos;s {card}.</source>
        <translation>{trick}ben {name} viszi el {caught:a,t} {card:a,val}.</translation>
    </message>
    <message>
        <source>In {trick} you are forced to play the {card}.</source>
        <translation>{trick}ben kénytelen vagy kijátszani {card:a,t}.</translation>
    </message>
    <message>
        <source>In {trick} you part with the {card}.</source>
        <translation>{trick}ben odaadod {card:a,t}.</translation>
    </message>
    <message>
        <source>In {trick} {name} is forced to play the {card}.</source>
        <translation>{trick}ben {name} kénytelen kijátszani {card:a,t}.</translation>
    </message>
    <message>
        <source>In {trick} {name} parts with the {card}.</source>
        <translation>{trick}ben {name} odaadja {card:a,t}.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lecke</translation>
    </message>
    <message>
        <source>Lose a trick on purpose, so that they have to lead to you.</source>
        <translation>Engedj el egy ütést, hogy az ellenfélnek kelljen hívnia.</translation>
    </message>
    <message>
        <source>Play so that the card you need falls into a trick of your side.</source>
        <translation>Játssz úgy, hogy az ellenfél ne tudja megmenteni azt a lapot, amelyik neked kell.</translation>
    </message>
    <message>
        <source>Solved! {theme}</source>
        <translation>Megvan! {theme}</translation>
    </message>
    <message>
        <source>The trump led to {trick} draws your {card}.</source>
        <translation>{trick}ben az aduhívás kihúzza a kezedből {card:a,t}.</translation>
    </message>
    <message>
        <source>The trump led to {trick} draws {name}&apos;s {card}.</source>
        <translation>{trick}ben az aduhívás kihúzza {name} kezéből {card:a,t}.</translation>
    </message>
    <message>
        <source>Why this card?</source>
        <translation>Miért ez a lap?</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Miért?</translation>
    </message>
    <message>
        <source>Win the last trick</source>
        <translation>Vidd el az utolsó ütést</translation>
    </message>
    <message>
        <source>You have the lead in {trick}, and play the {card}.</source>
        <translation>{trick}ben tiéd a hívás: {card:a,t} hívod.</translation>
    </message>
    <message>
        <source>You lose the game: {reason}.</source>
        <translation>Elbukod a partit: {reason}.</translation>
    </message>
    <message>
        <source>You must trump {trick}, and spend the {card}.</source>
        <translation>{trick}ben adut kell tenned, így elmegy {card:a}.</translation>
    </message>
    <message>
        <source>You take the last trick, worth {points} more, with the {card}.</source>
        <translation>Az utolsó ütést te viszed {card:a,val}, ez még {points}.</translation>
    </message>
    <message>
        <source>You take {trick} with the {card}.</source>
        <translation>{trick:t} te viszed {card:a,val}.</translation>
    </message>
    <message>
        <source>You trump {trick} with the {card}, and take the {caught}.</source>
        <translation>{trick}be belevágsz {card:a,val}, és elviszed {caught:a,t}.</translation>
    </message>
    <message>
        <source>You win the game: {reason}.</source>
        <translation>Megnyered a partit: {reason}.</translation>
    </message>
    <message>
        <source>trick {number}</source>
        <translation>{number:a}. ütés</translation>
    </message>
    <message>
        <source>{bet} fails: {reason}.</source>
        <translation>{bet} elbukik: {reason}.</translation>
    </message>
    <message>
        <source>{bet} is made: {reason}.</source>
        <translation>{bet} sikerül: {reason}.</translation>
    </message>
    <message>
        <source>{name} has the lead in {trick}, and plays the {card}.</source>
        <translation>{trick}ben {name} hív, mégpedig {card:a,t}.</translation>
    </message>
    <message>
        <source>{name} must trump {trick}, and spends the {card}.</source>
        <translation>{trick}ben {name} adut kénytelen tenni, így elmegy {card:a}.</translation>
    </message>
    <message>
        <source>{name} takes the last trick, worth {points} more, with the {card}.</source>
        <translation>Az utolsó ütést {name} viszi {card:a,val}, ez még {points}.</translation>
    </message>
    <message>
        <source>{name} takes {trick} with the {card}.</source>
        <translation>{trick:t} {name} viszi {card:a,val}.</translation>
    </message>
    <message>
        <source>{name} trumps {trick} with the {card}, and takes the {caught}.</source>
        <translation>{trick}be {name} belevág {card:a,val}, és elviszi {caught:a,t}.</translation>
    </message>
</context>
<context>
    <name>Rating</name>
    <message numerus="yes">
        <source>%n more deals without help will make it surer.</source>
        <translation>
            <numerusform>Még %n leosztás segítség nélkül, és biztosabbat mondhatunk.</numerusform>
        </translation>
    </message>
    <message>
        <source>A deal</source>
        <translation>Leosztásonként</translation>
    </message>
    <message numerus="yes">
        <source>After %n more deals you will see whether that is improving.</source>
        <translation>
            <numerusform>Még %n leosztás, és kiderül, javulsz-e benne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Változás</translation>
    </message>
    <message>
        <source>Earlier deals</source>
        <translation>Korábban</translation>
    </message>
    <message>
        <source>How far the others are behind: {strengths}.</source>
        <translation>A többiek hátránya: {strengths}.</translation>
    </message>
    <message>
        <source>How well you play</source>
        <translation>Játékerőd</translation>
    </message>
    <message>
        <source>In numbers</source>
        <translation>Számokban</translation>
    </message>
    <message>
        <source>In plain units, another part has cost more ({stage}). Here a mistake is weighed against the stakes, and the latest deals count most.</source>
        <translation>Egységben számolva máshol vesztettél többet ({stage}). Itt a hibát a téthez mérjük, és a legutóbbi leosztások számítanak a legtöbbet.</translation>
    </message>
    <message>
        <source>It is already going better than it did.</source>
        <translation>Már most jobban megy, mint korábban.</translation>
    </message>
    <message>
        <source>It shows no clear change yet.</source>
        <translation>Egyelőre nem látszik benne változás.</translation>
    </message>
    <message>
        <source>It went better before.</source>
        <translation>Korábban jobban ment.</translation>
    </message>
    <message>
        <source>Later deals</source>
        <translation>Újabban</translation>
    </message>
    <message>
        <source>Most likely you are somewhere between {weaker} and {stronger}.</source>
        <translation>Valószínűleg valahol {weaker} és {stronger} között állsz.</translation>
    </message>
    <message>
        <source>Móric has found no fault with your choices.</source>
        <translation>Móric nem talált hibát a döntéseidben.</translation>
    </message>
    <message numerus="yes">
        <source>Móric is still looking through %n of your deals.</source>
        <translation>
            <numerusform>Móric még %n leosztásodat nézi át.</numerusform>
        </translation>
    </message>
    <message>
        <source>New deals are not counted: you have switched that off.</source>
        <translation>Az új leosztások nem számítanak bele: ezt kikapcsoltad.</translation>
    </message>
    <message>
        <source>New deals cannot be counted: the computer&apos;s search could not be loaded. An installer brings it.</source>
        <translation>Az új leosztásokat nem lehet beszámítani: a gép keresője nem töltődött be. A telepítővel az is felkerül.</translation>
    </message>
    <message>
        <source>Only your choices count, not your luck.</source>
        <translation>Csak a döntéseid számítanak, a lapjárás nem.</translation>
    </message>
    <message numerus="yes">
        <source>Play %n more deals without help, and you will see.</source>
        <translation>
            <numerusform>Játssz még %n leosztást segítség nélkül, és kiderül.</numerusform>
        </translation>
    </message>
    <message>
        <source>That gap is estimated from your mistakes, and is not their plain sum. The latest deals count most. The truth is usually within the ± margin.</source>
        <translation>Ez a hátrány a hibáidból készült becslés, nem a puszta összegük. A legutóbbi leosztások számítanak a legtöbbet. Az igazi érték többnyire a ± határon belül van.</translation>
    </message>
    <message numerus="yes">
        <source>That includes %n thrown-in deals, for passing is a choice too.</source>
        <translation>
            <numerusform>Ebből %n bedobott leosztás, hiszen a passz is döntés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first to catch up with is {name}.</source>
        <translation>Akit elsőként utolérhetsz: {name}.</translation>
    </message>
    <message>
        <source>Where the gap arises</source>
        <translation>Miből van a hátrány</translation>
    </message>
    <message>
        <source>Which of the regulars do you play like?</source>
        <translation>Kivel játszol egy szinten?</translation>
    </message>
    <message>
        <source>Work out how well I pla&amp;y</source>
        <translation>Számol&amp;d ki a játékerőmet</translation>
    </message>
    <message>
        <source>Work out how well I play</source>
        <translation>Számold ki a játékerőmet</translation>
    </message>
    <message>
        <source>You are {behind} ± {margin} units a deal behind {name}.</source>
        <translation>Leosztásonként {behind} ± {margin} egység a hátrányod {name} mögött.</translation>
    </message>
    <message>
        <source>You have most to gain in figures and kontra.</source>
        <translation>A figurákban és a kontrában javulhatsz a legtöbbet.</translation>
    </message>
    <message>
        <source>You have most to gain in the bidding.</source>
        <translation>A licitben javulhatsz a legtöbbet.</translation>
    </message>
    <message>
        <source>You have most to gain in the card play.</source>
        <translation>A lejátszásban javulhatsz a legtöbbet.</translation>
    </message>
    <message>
        <source>You have most to gain in the exchange and the melds.</source>
        <translation>A siberelésben és az összefüggésekben javulhatsz a legtöbbet.</translation>
    </message>
    <message>
        <source>You play about as well as {name}.</source>
        <translation>Nagyjából olyan jól játszol, mint {name}.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %Ln deals without help are counted.</source>
        <translation>
            <numerusform>Az utolsó %Ln segítség nélküli leosztásod számít bele.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your level, deal by deal. Nearest to you: {name}</source>
        <translation>A szinted leosztásról leosztásra. Hozzád legközelebb: {name}</translation>
    </message>
    <message>
        <source>getting better</source>
        <translation>egyre jobban megy</translation>
    </message>
    <message>
        <source>no clear change</source>
        <translation>nincs érezhető változás</translation>
    </message>
    <message>
        <source>was better before</source>
        <translation>korábban jobban ment</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>A bid must be higher than the last one.</source>
        <translation>A licitnek nagyobbnak kell lennie az előzőnél.</translation>
    </message>
    <message>
        <source>A player announces a figure only once.</source>
        <translation>Egy figurát mindenki csak egyszer mondhat be.</translation>
    </message>
    <message>
        <source>A trump may not be discarded.</source>
        <translation>Adut nem szabad letenni.</translation>
    </message>
    <message>
        <source>Betli is switched off, so everyone passes.</source>
        <translation>A betli ki van kapcsolva, ezért mindenki passzol.</translation>
    </message>
    <message>
        <source>Betli must be the declarer&apos;s first word, before any figure.</source>
        <translation>A betli csak a felvevő első szava lehet, minden figura előtt.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Még nem te következel.</translation>
    </message>
    <message>
        <source>It is the other side&apos;s turn to double that bet.</source>
        <translation>Ezt a tétet most az ellenfél duplázhatja.</translation>
    </message>
    <message>
        <source>Melds are declared only once.</source>
        <translation>Az összefüggéseket csak egyszer lehet bemondani.</translation>
    </message>
    <message>
        <source>Melds rank by their kind, not by their points.</source>
        <translation>Az összefüggés fajtája dönt, nem a pontértéke.</translation>
    </message>
    <message>
        <source>Nobody has announced that.</source>
        <translation>Ezt senki sem mondta be.</translation>
    </message>
    <message>
        <source>Of these you may announce only one in a round, and in this order: {figures}.</source>
        <translation>Ezekből egy körben csak egyet mondhatsz, és csak ebben a sorrendben: {figures}.</translation>
    </message>
    <message>
        <source>Of two equal melds, the one declared first wins.</source>
        <translation>Két egyforma közül az nyer, amelyiket előbb mondták be.</translation>
    </message>
    <message>
        <source>Of two equally long sequences the one in trumps wins.</source>
        <translation>Két egyforma hosszú sor közül az adu az erősebb.</translation>
    </message>
    <message>
        <source>Only the lowest trump that is not face up on the talon may be swapped.</source>
        <translation>Csak a legkisebb olyan aduval lehet cserélni, amely nem látszik a talonon.</translation>
    </message>
    <message>
        <source>That bet cannot be doubled again.</source>
        <translation>Ezt a tétet nem lehet tovább duplázni.</translation>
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
        <source>That figure cannot be announced in this round.</source>
        <translation>Ezt a figurát ebben a körben nem lehet bemondani.</translation>
    </message>
    <message>
        <source>That figure needs a trump suit.</source>
        <translation>Ehhez a figurához adu kell.</translation>
    </message>
    <message>
        <source>That figure needs cards that are not in hand.</source>
        <translation>Ehhez a figurához olyan lap kell, amely nincs a kézben.</translation>
    </message>
    <message>
        <source>That is switched off in these rules.</source>
        <translation>Ez ezekben a szabályokban ki van kapcsolva.</translation>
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
        <source>The deal is over.</source>
        <translation>A leosztás véget ért.</translation>
    </message>
    <message>
        <source>The indicator&apos;s suit cannot be bid in the second round.</source>
        <translation>A felütött lap színét a második körben nem lehet mondani.</translation>
    </message>
    <message>
        <source>The top card can be taken only if it is a trump or {rank_A:an}.</source>
        <translation>A talon tetején lévő lap csak akkor vihető el, ha adu vagy ász.</translation>
    </message>
    <message>
        <source>There are no figures in betli.</source>
        <translation>Betliben nincsenek figurák.</translation>
    </message>
    <message>
        <source>There can be no more raises.</source>
        <translation>Többet nem lehet emelni.</translation>
    </message>
    <message>
        <source>You can beat the cards on the table, so in betli you must.</source>
        <translation>Felül tudod ütni az asztalon lévő lapokat, és betliben ez kötelező.</translation>
    </message>
    <message>
        <source>You can beat {card}, so in betli you must overtake it.</source>
        <translation>Felül tudod ütni {card:t}, és betliben ez kötelező.</translation>
    </message>
    <message>
        <source>You hold no {led}, so you must play a trump: {trump}.</source>
        <translation>Nincs nálad {led}, ezért adut kell tenned. Az adu a {trump}.</translation>
    </message>
    <message>
        <source>You lead: click a card, or drag it to the middle.</source>
        <translation>Te hívsz: kattints egy lapra, vagy húzd középre.</translation>
    </message>
    <message>
        <source>You must keep that card for your figure as long as you can.</source>
        <translation>Ezt a lapot a figurád miatt tartanod kell, amíg csak lehet.</translation>
    </message>
    <message>
        <source>You still hold {one:an}, so you must follow suit.</source>
        <translation>Van még nálad {one}, ezért színre színt kell tenned.</translation>
    </message>
    <message>
        <source>Your partner plays on, so you cannot fold.</source>
        <translation>A társad továbbjátszik, ezért nem adhatod fel.</translation>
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
    <message>
        <source>Your turn: you must overtake {card}.</source>
        <translation>Te jössz: felül kell ütnöd {card:t}.</translation>
    </message>
    <message>
        <source>Your {meld} does not beat what {name} declared.</source>
        <translation>Az összefüggésed ({meld}) nem üti {name} bemondását.</translation>
    </message>
    <message>
        <source>{figure} needs a trump suit.</source>
        <translation>{figure:a,hoz} adu kell.</translation>
    </message>
    <message>
        <source>{lower} may not come with {higher} in one round, nor after it.</source>
        <translation>{lower:t} nem lehet {higher:a,val} egy körben mondani, sem utána.</translation>
    </message>
    <message>
        <source>{name} is next…</source>
        <translation>{name} következik…</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>&amp;Open record…</source>
        <translation>Játszma me&amp;gnyitása fájlból…</translation>
    </message>
    <message>
        <source>&amp;Paste a deal</source>
        <translation>Leosztás be&amp;illesztése</translation>
    </message>
    <message>
        <source>A record shows every card, so playing on in this deal counts as helped.</source>
        <translation>A mentésben minden lap látszik, ezért ez a leosztás mostantól segítséggel játszottnak számít.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Minden fájl</translation>
    </message>
    <message>
        <source>Alsós records</source>
        <translation>Alsós-játszmák</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Cop&amp;y the deal as text</source>
        <translation>Leosztás más&amp;olása szövegként</translation>
    </message>
    <message>
        <source>Copy the deal</source>
        <translation>A leosztás másolása</translation>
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
        <source>First copy a deal&apos;s whole text, with the brackets at its two ends.</source>
        <translation>Előbb másold ki egy leosztás teljes szövegét, a két végén álló zárójelekkel együtt.</translation>
    </message>
    <message>
        <source>Only a match that a person has played can be saved as a record.</source>
        <translation>Csak olyan játszmát lehet elmenteni, amelyben ember is játszott.</translation>
    </message>
    <message>
        <source>Open record</source>
        <translation>Játszma megnyitása</translation>
    </message>
    <message>
        <source>Paste a deal</source>
        <translation>Leosztás beillesztése</translation>
    </message>
    <message>
        <source>Play &amp;deal number…</source>
        <translation>Leosztás &amp;sorszám szerint…</translation>
    </message>
    <message>
        <source>Play deal number</source>
        <translation>Leosztás sorszám szerint</translation>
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
        <source>Rules and players</source>
        <translation>Szabályok és játékosok</translation>
    </message>
    <message>
        <source>Save &amp;record…</source>
        <translation>&amp;Mentés fájlba…</translation>
    </message>
    <message>
        <source>Save record</source>
        <translation>Mentés fájlba</translation>
    </message>
    <message>
        <source>Saved: {path}</source>
        <translation>Elmentve: {path}</translation>
    </message>
    <message>
        <source>The deal in play is left out, for its cards are still hidden.</source>
        <translation>A folyó leosztás kimaradt, mert a lapjai még titkosak.</translation>
    </message>
    <message>
        <source>The deal is copied. You can paste it into an e-mail.</source>
        <translation>A leosztás a vágólapra került. Beillesztheted például egy e-mailbe.</translation>
    </message>
    <message>
        <source>This file cannot be opened: {name}</source>
        <translation>Ezt a fájlt nem lehet megnyitni: {name}</translation>
    </message>
    <message>
        <source>This match is unfinished. The score is: {score}.

You can play on from where it was saved, or replay it with every hand open.</source>
        <translation>Ez a játszma még nem ért véget. Az állás: {score}.

Folytatod onnan, ahol elmentették, vagy visszanézed? Visszanézéskor mindenki lapja látszik.</translation>
    </message>
    <message>
        <source>This text cannot be opened as a deal.</source>
        <translation>Ezt a szöveget nem lehet leosztásként megnyitni.</translation>
    </message>
    <message>
        <source>This would show everybody&apos;s cards, so it must wait until the deal is over.</source>
        <translation>Ez mindenki lapjait megmutatná, ezért a leosztás végéig várni kell vele.</translation>
    </message>
    <message>
        <source>Type a whole number from 1 to {highest}.</source>
        <translation>Írj be egy egész számot 1 és {highest} között.</translation>
    </message>
    <message>
        <source>With the same number of players, a number gives the same cards on every computer. Send one to a friend, and compare your scores.</source>
        <translation>Ha ugyanannyian játszanak, egy sorszám minden gépen ugyanazokat a lapokat adja. Küldj el egyet a barátodnak, és vessétek össze az eredményt!</translation>
    </message>
</context>
<context>
    <name>Regulars</name>
    <message>
        <source>A match counts if it is to {target} or more, or of at least {deals} deals. You may challenge anyone.</source>
        <translation>A legalább {target} egységig vagy {deals} leosztásig tartó játszma számít. Bárkit kihívhatsz.</translation>
    </message>
    <message>
        <source>Account: {units}</source>
        <translation>Egyenleg: {units}</translation>
    </message>
    <message>
        <source>Announces boldly, is mostly right, and in the long run beats everyone.</source>
        <translation>Bátran mond be, többnyire igaza van, és hosszú távon mindenkit megver.</translation>
    </message>
    <message>
        <source>By the stove</source>
        <translation>A kályhánál</translation>
    </message>
    <message>
        <source>By the window</source>
        <translation>Az ablaknál</translation>
    </message>
    <message>
        <source>Charges with his trumps: he leads one at about every other chance.</source>
        <translation>Aduval rohamoz: ha teheti, minden második hívása adu.</translation>
    </message>
    <message>
        <source>Declares and announces more than anyone, and fails more often too.</source>
        <translation>Ő a legtöbbször felvevő, ő mond be a legtöbbet, és ő is bukik a legtöbbet.</translation>
    </message>
    <message>
        <source>From now on you play against {person}, unless you choose another.</source>
        <translation>Mostantól {person} az ellenfeled, ha nem választasz mást.</translation>
    </message>
    <message>
        <source>Hardly ever declares, never doubles, and will not lead a trump.</source>
        <translation>Alig mer felvevő lenni, sosem kontráz, adut pedig a világért sem hívna.</translation>
    </message>
    <message>
        <source>Just {deals} deals</source>
        <translation>Csak {deals} leosztás</translation>
    </message>
    <message>
        <source>Knows no figure and no kontra, and throws his trumps about.</source>
        <translation>Figurát, kontrát nem ismer, az adut pedig csak úgy szórja.</translation>
    </message>
    <message>
        <source>Measures twice: she announces sparingly, and seldom fails.</source>
        <translation>Kétszer is megméri: keveset mond be, de azt ritkán bukja el.</translation>
    </message>
    <message>
        <source>Next comes {person}.</source>
        <translation>Most {person} következik.</translation>
    </message>
    <message>
        <source>Nobody is left above you, and they all want a return match.</source>
        <translation>Nincs már előtted senki, de mind visszavágót kérnek.</translation>
    </message>
    <message>
        <source>One opponent</source>
        <translation>Egy ellenfél</translation>
    </message>
    <message>
        <source>Play against {names}</source>
        <translation>Játék {names} ellen</translation>
    </message>
    <message>
        <source>Says kontra more often than anyone in the house.</source>
        <translation>Nála többet senki sem kontráz a kávéházban.</translation>
    </message>
    <message>
        <source>Seldom declares, and announces only what looks sure.</source>
        <translation>Ritkán felvevő, és csak azt mondja be, ami biztosnak látszik.</translation>
    </message>
    <message>
        <source>The back room</source>
        <translation>A hátsó szoba</translation>
    </message>
    <message>
        <source>The back room is open to you!</source>
        <translation>Megnyílt előtted a hátsó szoba!</translation>
    </message>
    <message>
        <source>The best chair in the house is yours!</source>
        <translation>Tiéd a kávéház legjobb széke!</translation>
    </message>
    <message>
        <source>The circles are the wins needed to move on: you have {wins} of {wanted}.</source>
        <translation>A karikák a továbblépéshez szükséges győzelmek: {wanted} kell, eddig {wins} van meg.</translation>
    </message>
    <message>
        <source>The regu&amp;lars&apos; table</source>
        <translation>Tör&amp;zsasztal</translation>
    </message>
    <message>
        <source>The regulars</source>
        <translation>A törzsvendégek</translation>
    </message>
    <message numerus="yes">
        <source>To move on, beat {name} in %n more matches, without hints or undo.</source>
        <translation>
            <numerusform>A továbblépéshez nyerj még %n játszmát {name} ellen, tanács és visszavonás nélkül.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To move on, beat {name} in %n more matches. Hints and undo are allowed.</source>
        <translation>
            <numerusform>A továbblépéshez nyerj még %n játszmát {name} ellen. Tanácsot kérni és visszavonni szabad.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two opponents</source>
        <translation>Két ellenfél</translation>
    </message>
    <message>
        <source>Under the mirror</source>
        <translation>A tükör alatt</translation>
    </message>
    <message>
        <source>You are past this opponent.</source>
        <translation>Rajta már túljutottál.</translation>
    </message>
    <message>
        <source>You have not played each other yet.</source>
        <translation>Még nem játszottatok egymással.</translation>
    </message>
    <message>
        <source>You move to the table by the stove!</source>
        <translation>Átülhetsz a kályha mellé!</translation>
    </message>
    <message>
        <source>You move to the table under the mirror!</source>
        <translation>Átülhetsz a tükör alá!</translation>
    </message>
    <message>
        <source>You move up a chair!</source>
        <translation>Egy székkel beljebb kerültél!</translation>
    </message>
    <message>
        <source>You sit by the stove.</source>
        <translation>A kályhánál ülsz.</translation>
    </message>
    <message>
        <source>You sit by the window.</source>
        <translation>Az ablaknál ülsz.</translation>
    </message>
    <message>
        <source>You sit in the back room.</source>
        <translation>A hátsó szobában ülsz.</translation>
    </message>
    <message>
        <source>You sit under the mirror.</source>
        <translation>A tükör alatt ülsz.</translation>
    </message>
    <message>
        <source>Your account in units: {units}. Matches: {won} won, {lost} lost.</source>
        <translation>Egyenleged: {units} egység. Játszmák: {won} nyert, {lost} vesztett.</translation>
    </message>
    <message>
        <source>Your matches are too short to count. In Settings, choose at least {target} units or {deals} deals.</source>
        <translation>Ilyen rövid játszma nem számít. Állíts be legalább {target} egységet vagy {deals} leosztást.</translation>
    </message>
    <message>
        <source>{name} remarks: {line}</source>
        <translation>{name} megjegyzi: {line}</translation>
    </message>
    <message>
        <source>{name}: “{line}”</source>
        <translation>{name}: „{line}”</translation>
    </message>
    <message>
        <source>“{line}”</source>
        <translation>„{line}”</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>A dropped stitch. It happens.</source>
        <translation>Leszaladt egy szem. Megesik.</translation>
    </message>
    <message>
        <source>A perfect fit.</source>
        <translation>Mintha rám szabták volna.</translation>
    </message>
    <message>
        <source>A slight delay on the line.</source>
        <translation>Kis fennakadás a vonalon.</translation>
    </message>
    <message>
        <source>A tactical withdrawal.</source>
        <translation>Rendezett visszavonulás.</translation>
    </message>
    <message>
        <source>Another feather for my hat.</source>
        <translation>Még egy toll a kalapomra.</translation>
    </message>
    <message>
        <source>Better than a Sunday&apos;s tips!</source>
        <translation>Többet ér a vasárnapi borravalónál!</translation>
    </message>
    <message>
        <source>Brims will be wider this spring.</source>
        <translation>Tavaszra szélesedik a karima.</translation>
    </message>
    <message>
        <source>Curtain! No, stay: I&apos;ll take a bow.</source>
        <translation>Függöny! Nem, várjanak, meghajolok.</translation>
    </message>
    <message>
        <source>Did I ever tell you about Bosnia?</source>
        <translation>Meséltem már Boszniáról?</translation>
    </message>
    <message>
        <source>Do come again. I enjoy a rest.</source>
        <translation>Jöjjön máskor is. Oly pihentető.</translation>
    </message>
    <message>
        <source>Do sit up straight, my dear.</source>
        <translation>Húzza ki magát, lelkem.</translation>
    </message>
    <message>
        <source>Flowers to my dressing room!</source>
        <translation>A virágokat az öltözőmbe kérem!</translation>
    </message>
    <message>
        <source>Hats off. And I sell them.</source>
        <translation>Le a kalappal. Pedig abból élek.</translation>
    </message>
    <message>
        <source>Hm. I shall remember that.</source>
        <translation>Hm. Ezt megjegyzem.</translation>
    </message>
    <message>
        <source>I have outlasted three husbands.</source>
        <translation>Három férjet temettem el. Ráérek.</translation>
    </message>
    <message>
        <source>I hope that wasn&apos;t forward of me.</source>
        <translation>Remélem, nem voltam tolakodó.</translation>
    </message>
    <message>
        <source>I knew no good would come of it.</source>
        <translation>Tudtam, hogy nem lesz jó vége.</translation>
    </message>
    <message>
        <source>I won? I must write to Mother!</source>
        <translation>Nyertem? Ezt megírom édesanyámnak!</translation>
    </message>
    <message>
        <source>If anyone rings, I&apos;m not here.</source>
        <translation>Ha csöngetnek, nem vagyok itt.</translation>
    </message>
    <message>
        <source>In Vienna they adored me.</source>
        <translation>Bécsben a tenyerükön hordtak.</translation>
    </message>
    <message>
        <source>In my day we played in the saddle.</source>
        <translation>Mi még nyeregben kártyáztunk.</translation>
    </message>
    <message>
        <source>Is there a draught in here?</source>
        <translation>Nincs itt egy kis huzat?</translation>
    </message>
    <message>
        <source>Keep it, my dear. A present.</source>
        <translation>Tartsa meg, lelkem. Ajándék.</translation>
    </message>
    <message>
        <source>Last season&apos;s style, anyway.</source>
        <translation>Úgyis tavalyi fazon volt.</translation>
    </message>
    <message>
        <source>Measure twice, cut once.</source>
        <translation>Kétszer mérek, egyszer vágok.</translation>
    </message>
    <message>
        <source>Mine? Really? All of it?</source>
        <translation>Az enyém? Tényleg? Mind?</translation>
    </message>
    <message>
        <source>Misunderstood, as always.</source>
        <translation>Engem ez a kor nem ért meg.</translation>
    </message>
    <message>
        <source>Move along inside, please!</source>
        <translation>Tessék beljebb fáradni!</translation>
    </message>
    <message>
        <source>My sabre. You have earned it.</source>
        <translation>Itt a kardom. Megszolgálta.</translation>
    </message>
    <message>
        <source>My smelling salts, please.</source>
        <translation>A repülősómat, legyen szíves.</translation>
    </message>
    <message>
        <source>Naturally.</source>
        <translation>Természetesen.</translation>
    </message>
    <message>
        <source>No talking to the driver.</source>
        <translation>A vezetővel beszélgetni tilos.</translation>
    </message>
    <message>
        <source>Not a word of this to the children.</source>
        <translation>A gyerekeknek erről egy szót se.</translation>
    </message>
    <message>
        <source>Now that is what I call a rhyme.</source>
        <translation>Na, ez rímelt!</translation>
    </message>
    <message>
        <source>Oh dear. I do beg your pardon.</source>
        <translation>Jaj, bocsánat. Nem akartam.</translation>
    </message>
    <message>
        <source>Oops. Like yesterday&apos;s tray.</source>
        <translation>Hoppá. Mint tegnap a tálca.</translation>
    </message>
    <message>
        <source>Please don&apos;t tell the head waiter.</source>
        <translation>Csak a főúr meg ne tudja!</translation>
    </message>
    <message>
        <source>Posterity will take my side.</source>
        <translation>Az utókor nekem ad majd igazat.</translation>
    </message>
    <message>
        <source>Prisoners to the rear!</source>
        <translation>A foglyokat hátra!</translation>
    </message>
    <message>
        <source>Right on time.</source>
        <translation>Menetrend szerint.</translation>
    </message>
    <message>
        <source>Shall I wrap it, or will you wear it?</source>
        <translation>Becsomagoljam, vagy így viszi?</translation>
    </message>
    <message>
        <source>Table three can wait for its coffee.</source>
        <translation>A hármas asztal kávéja ráér.</translation>
    </message>
    <message>
        <source>Terminus. All change, please!</source>
        <translation>Végállomás, tessék leszállni!</translation>
    </message>
    <message>
        <source>Thank you, my dear. Too kind.</source>
        <translation>Köszönöm, lelkem. Igazán figyelmes.</translation>
    </message>
    <message>
        <source>That one rode without a ticket.</source>
        <translation>Ez bizony bliccelt.</translation>
    </message>
    <message>
        <source>That was not in the libretto!</source>
        <translation>Ez nem volt benne a librettóban!</translation>
    </message>
    <message>
        <source>That was only the dress rehearsal.</source>
        <translation>Ez csak a főpróba volt.</translation>
    </message>
    <message>
        <source>That&apos;s how the hussars do it!</source>
        <translation>Így csinálja ezt a huszár!</translation>
    </message>
    <message>
        <source>The Muse has kissed me!</source>
        <translation>Homlokon csókolt a múzsa!</translation>
    </message>
    <message>
        <source>The family thinks I&apos;m at vespers.</source>
        <translation>A család úgy tudja, litánián vagyok.</translation>
    </message>
    <message>
        <source>The field is ours. Wine for the horses!</source>
        <translation>Miénk a csatatér! Bort a lovaknak!</translation>
    </message>
    <message>
        <source>There&apos;s an elegy in this.</source>
        <translation>Ebből elégia lesz.</translation>
    </message>
    <message>
        <source>Thirty years, and never off the rails.</source>
        <translation>Harminc éve nem siklottam ki.</translation>
    </message>
    <message>
        <source>This car is for the depot.</source>
        <translation>Ez a kocsi a remízbe megy.</translation>
    </message>
    <message>
        <source>This lamp does nothing for me.</source>
        <translation>Ez a lámpa nem áll jól nekem.</translation>
    </message>
    <message>
        <source>Thunder! An ambush!</source>
        <translation>Ezer kartács! Csapda!</translation>
    </message>
    <message>
        <source>Tonight I shall even have supper.</source>
        <translation>Ma este még vacsorázni is fogok.</translation>
    </message>
    <message>
        <source>Upstaged! Me!</source>
        <translation>Ellopták a jelenetemet!</translation>
    </message>
    <message>
        <source>Waiter! Paper, ink, and credit.</source>
        <translation>Főúr! Kutyanyelvet, tintát, hitelt.</translation>
    </message>
    <message>
        <source>Well, back to the glasses.</source>
        <translation>Na, megyek poharat törölgetni.</translation>
    </message>
    <message>
        <source>What a relief that it&apos;s over.</source>
        <translation>Hála az égnek, hogy vége.</translation>
    </message>
    <message>
        <source>What rhymes with rent?</source>
        <translation>Mi rímel arra, hogy lakbér?</translation>
    </message>
    <message>
        <source>You may applaud, darlings.</source>
        <translation>Szabad tapsolni, drágáim.</translation>
    </message>
    <message>
        <source>You may call on me on Thursdays.</source>
        <translation>Csütörtökönként fogadok. Várom.</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Copy the deal as text</source>
        <translation>Leosztás másolása szövegként</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Leosztás</translation>
    </message>
    <message>
        <source>Deal {count}: {about}</source>
        <translation>{count}. leosztás: {about}</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Egyéb</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Következő</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>Következő leosztás</translation>
    </message>
    <message>
        <source>Play by itself</source>
        <translation>Lejátszás</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Innen én játszom</translation>
    </message>
    <message>
        <source>Play these cards again</source>
        <translation>Újra ezekkel a lapokkal</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Előző</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Visszanézés</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Elemzés</translation>
    </message>
    <message>
        <source>Save record…</source>
        <translation>Mentés fájlba…</translation>
    </message>
    <message>
        <source>Step of the deal</source>
        <translation>A leosztás lépése</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>befejezetlen</translation>
    </message>
</context>
<context>
    <name>Rounds</name>
    <message>
        <source>Another round</source>
        <translation>Még egy kör</translation>
    </message>
    <message>
        <source>Flawless!</source>
        <translation>Hibátlan!</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Következő kérdés</translation>
    </message>
    <message>
        <source>Question {number}</source>
        <translation>{number}. kérdés</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Lássuk az eredményt</translation>
    </message>
    <message>
        <source>These are hard at first. They come with practice.</source>
        <translation>Elsőre nehéz, de gyakorlással menni fog.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Szép munka!</translation>
    </message>
    <message>
        <source>You are getting there.</source>
        <translation>Alakul ez!</translation>
    </message>
    <message>
        <source>{asked} of {length} answered, {right} right.</source>
        <translation>{length} kérdésből {asked} megvan, ebből {right} jó.</translation>
    </message>
    <message>
        <source>{right} right out of {asked}</source>
        <translation>{asked} kérdésből {right} jó</translation>
    </message>
</context>
<context>
    <name>RuleChanges</name>
    <message>
        <source>betli can be bid</source>
        <translation>betlit licitálni is lehet</translation>
    </message>
    <message>
        <source>doubling up to {kontra}</source>
        <translation>a legnagyobb duplázás a {kontra}</translation>
    </message>
    <message>
        <source>four {ranks_7} or {ranks_8} are no meld</source>
        <translation>a négy hetes és a négy nyolcas nem számít</translation>
    </message>
    <message>
        <source>no figures</source>
        <translation>nincsenek figurák</translation>
    </message>
    <message>
        <source>no figures but {figures}</source>
        <translation>a figurák közül csak {figures} van</translation>
    </message>
    <message>
        <source>no kontra</source>
        <translation>nincs kontra</translation>
    </message>
    <message>
        <source>of equal sequences the trump one wins</source>
        <translation>egyforma hosszú sorok közül az adu az erősebb</translation>
    </message>
    <message>
        <source>swap only under a trump or {rank_A:an}</source>
        <translation>csak akkor lehet siberelni, ha adu vagy ász van felül</translation>
    </message>
    <message>
        <source>swap under any top card</source>
        <translation>mindig lehet siberelni</translation>
    </message>
    <message>
        <source>the béla kassza always counts</source>
        <translation>a béla kassza mindig számít</translation>
    </message>
    <message>
        <source>the béla kassza doubles every bet</source>
        <translation>a béla kassza minden tétet dupláz</translation>
    </message>
    <message>
        <source>the declarer melds and leads first</source>
        <translation>a felvevő mond be és hív először</translation>
    </message>
    <message>
        <source>the defenders add up their points</source>
        <translation>az ellenjátékosok pontjai összeadódnak</translation>
    </message>
    <message>
        <source>tulétroá with the trump {rank_A}</source>
        <translation>tulétroá az adu ásszal</translation>
    </message>
    <message>
        <source>with {figures}</source>
        <translation>van {figures}</translation>
    </message>
    <message>
        <source>without {figures}</source>
        <translation>nincs {figures}</translation>
    </message>
    <message>
        <source>you must overtake in betli</source>
        <translation>betliben felül kell ütni</translation>
    </message>
    <message>
        <source>{bet} is played for {stake}</source>
        <translation>{bet:a} tétje {stake}</translation>
    </message>
    <message>
        <source>{figure} needs {points}</source>
        <translation>{figure:a} határa {points} pont</translation>
    </message>
    <message>
        <source>{figure} needs {points} in szanzadu</source>
        <translation>{figure:a} határa szanzaduban {points} pont</translation>
    </message>
    <message>
        <source>{meld} counts {points}</source>
        <translation>a {meld} {points} pontot ér</translation>
    </message>
</context>
<context>
    <name>RuleExamples</name>
    <message>
        <source>All pick up their packets, and you may bid betli.</source>
        <translation>Mindenki felveszi a többi lapját, és te betlit licitálhatsz.</translation>
    </message>
    <message>
        <source>Both count, and the game is doubled.</source>
        <translation>Mindkettő számít, és a parti duplán megy.</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Ellenfél</translation>
    </message>
    <message>
        <source>Forehand</source>
        <translation>Az elöl ülő</translation>
    </message>
    <message>
        <source>Forehand melds first, and can lead the {rank_A}.</source>
        <translation>Az elöl ülő mond először összefüggést, és kihívhatja az ászt.</translation>
    </message>
    <message>
        <source>In your hand</source>
        <translation>Nálad</translation>
    </message>
    <message>
        <source>In your tricks</source>
        <translation>Ütéseid</translation>
    </message>
    <message>
        <source>Indicator</source>
        <translation>Felütött lap</translation>
    </message>
    <message>
        <source>Led</source>
        <translation>A hívott lap</translation>
    </message>
    <message>
        <source>Only the terc counts, and the game is not doubled.</source>
        <translation>Csak a terc számít, és a parti nem megy duplán.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Ellenfél</translation>
    </message>
    <message>
        <source>The deal is thrown in, and the next player deals.</source>
        <translation>Bedobjátok a lapokat, és a következő játékos oszt.</translation>
    </message>
    <message>
        <source>The game rises to {game}, and ultimó to {stake}.</source>
        <translation>A parti tétje {game} lesz, az ultimóé pedig {stake}.</translation>
    </message>
    <message>
        <source>The game rises to {game}. Ultimó stays at {stake}.</source>
        <translation>A parti tétje {game} lesz, az ultimóé {stake} marad.</translation>
    </message>
    <message>
        <source>There is no exchange: the {rank_A} stays where it is.</source>
        <translation>Nincs siberelés: az ász a helyén marad.</translation>
    </message>
    <message>
        <source>They are no meld. Four {ranks_9} would be one.</source>
        <translation>Ez nem összefüggés. Négy kilences már az lenne.</translation>
    </message>
    <message>
        <source>Top card</source>
        <translation>Talon teteje</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Te</translation>
    </message>
    <message>
        <source>You lose it: your opponent captured the {rank_U}.</source>
        <translation>Elbuktad: az alsót az ellenfeled vitte haza.</translation>
    </message>
    <message>
        <source>You lose it: {points} points are too few.</source>
        <translation>Elbuktad: {points} pont kevés.</translation>
    </message>
    <message>
        <source>You lose the game: together they have 80.</source>
        <translation>Buktál: kettejüknek együtt 80 pontjuk van.</translation>
    </message>
    <message>
        <source>You make it: the {rank_U} does not matter.</source>
        <translation>Megvan: az alsó nem számít.</translation>
    </message>
    <message>
        <source>You make it: {points} points are enough.</source>
        <translation>Megvan: {points} pont elég.</translation>
    </message>
    <message>
        <source>You may declare vannak.</source>
        <translation>Bemondhatod: vannak.</translation>
    </message>
    <message>
        <source>You may duck with the {rank_7}.</source>
        <translation>Alábújhatsz a hetessel.</translation>
    </message>
    <message>
        <source>You may swap your {rank_7} for the {rank_A}. The {rank_K} stays.</source>
        <translation>A hetesedért elviheted az ászt. A király marad.</translation>
    </message>
    <message>
        <source>You meld first, and can lead your {rank_U}.</source>
        <translation>Te mondasz először összefüggést, és kihívhatod az alsót.</translation>
    </message>
    <message>
        <source>You must play the {rank_K}.</source>
        <translation>A királyt kell tenned.</translation>
    </message>
    <message>
        <source>You win the game: you have more than either.</source>
        <translation>Nyertél: bármelyiküknél több a pontod.</translation>
    </message>
    <message>
        <source>You, the declarer</source>
        <translation>Te, a felvevő</translation>
    </message>
    <message>
        <source>Your kvart</source>
        <translation>Kvartod</translation>
    </message>
    <message>
        <source>Your opponent&apos;s counts, because it reaches the {rank_A}.</source>
        <translation>Az ellenfeledé számít, mert az ászig ér.</translation>
    </message>
    <message>
        <source>Yours counts, because it is in trumps.</source>
        <translation>A tiéd számít, mert adu.</translation>
    </message>
    <message>
        <source>everyone has passed twice, and you hold only low cards.</source>
        <translation>mindenki kétszer passzolt, és nálad csupa kis lap van.</translation>
    </message>
    <message>
        <source>the {Z9} is led in a betli. You hold two {suit_Z} cards.</source>
        <translation>betliben a {suit_Z} kilencest hívták. Két {suit_Z} lapod van.</translation>
    </message>
    <message>
        <source>three play, and you are the declarer.</source>
        <translation>hárman játszotok, és te vagy a felvevő.</translation>
    </message>
    <message>
        <source>trumps are {suits_M}, and each of you has a terc.</source>
        <translation>{suit_M} az adu, és mindkettőtöknél terc van.</translation>
    </message>
    <message>
        <source>trumps are {suits_M}, and you announced tulétroá.</source>
        <translation>{suit_M} az adu, és tulétroát mondtál.</translation>
    </message>
    <message>
        <source>trumps are {suits_M}, your béla kassza counts, and you add a figure, say ultimó.</source>
        <translation>{suit_M} az adu, áll a béla kasszád, és figurát is mondasz, mondjuk ultimót.</translation>
    </message>
    <message>
        <source>trumps are {suits_M}. You announced kétszázas, and lost the last trick.</source>
        <translation>{suit_M} az adu. Kétszázast mondtál, és az utolsó ütés nem a tiéd.</translation>
    </message>
    <message>
        <source>trumps are {suits_M}. You declare the béla kassza, and your opponent a terc.</source>
        <translation>{suit_M} az adu. Te béla kasszát mondasz, az ellenfeled tercet.</translation>
    </message>
    <message>
        <source>you announced abszolút in szanzadu, and lost the last trick.</source>
        <translation>szanzaduban abszolútot mondtál, és az utolsó ütés nem a tiéd.</translation>
    </message>
    <message>
        <source>you dealt, forehand passed, and you took {suits_M} as trumps.</source>
        <translation>te osztottál, az elöl ülő passzolt, te pedig bementél {suit_M}ra.</translation>
    </message>
    <message>
        <source>you took {suits_M} as trumps, and {ZK:an} tops the talon.</source>
        <translation>bementél {suit_M}ra, és a talon tetején a {suit_Z} király van.</translation>
    </message>
    <message>
        <source>you were dealt all four {ranks_8}.</source>
        <translation>mind a négy nyolcast te kaptad.</translation>
    </message>
    <message>
        <source>{what}: {points}</source>
        <translation>{what}: {points}</translation>
    </message>
</context>
<context>
    <name>RuleQuestions</name>
    <message>
        <source>100, as on the rule sheet</source>
        <translation>100, ahogy a szabálylapon áll</translation>
    </message>
    <message>
        <source>200, as its name says</source>
        <translation>200, ahogy a neve mondja</translation>
    </message>
    <message>
        <source>60, as on the rule sheet</source>
        <translation>60, ahogy a szabálylapon áll</translation>
    </message>
    <message>
        <source>66, more than half</source>
        <translation>66, vagyis több a felénél</translation>
    </message>
    <message>
        <source>Are four {ranks_7} or four {ranks_8} a vannak?</source>
        <translation>Összefüggés-e négy hetes vagy négy nyolcas?</translation>
    </message>
    <message>
        <source>Do the defenders add up their points?</source>
        <translation>Összeadódnak-e az ellenjátékosok pontjai?</translation>
    </message>
    <message>
        <source>Does a better meld void the béla kassza?</source>
        <translation>Elüti-e a jobb összefüggés a béla kasszát?</translation>
    </message>
    <message>
        <source>Each level raises the stake once more.</source>
        <translation>Mindegyik fokozat tovább emeli a tétet.</translation>
    </message>
    <message>
        <source>First anyone may bid betli</source>
        <translation>Előbb még bárki licitálhat betlit</translation>
    </message>
    <message>
        <source>Forehand, who sits after the dealer</source>
        <translation>Az elöl ülő, vagyis az osztó utáni</translation>
    </message>
    <message>
        <source>How many points does abszolút need in szanzadu?</source>
        <translation>Hány pont kell az abszolúthoz szanzaduban?</translation>
    </message>
    <message>
        <source>How many points does kétszázas need with trumps?</source>
        <translation>Hány pont kell a kétszázashoz, ha van adu?</translation>
    </message>
    <message>
        <source>Must you overtake in betli?</source>
        <translation>Kötelező-e betliben felülütni?</translation>
    </message>
    <message>
        <source>No kontra</source>
        <translation>Nincs kontra</translation>
    </message>
    <message>
        <source>No, each counts alone</source>
        <translation>Nem, külön-külön számítanak</translation>
    </message>
    <message>
        <source>No, following suit is enough</source>
        <translation>Nem, elég színre színt tenni</translation>
    </message>
    <message>
        <source>No, it always counts</source>
        <translation>Nem, az mindig számít</translation>
    </message>
    <message>
        <source>No, only from the {ranks_9} up</source>
        <translation>Nem, csak a kilencestől fölfelé</translation>
    </message>
    <message>
        <source>Only if the top card is a trump or {rank_A:an}</source>
        <translation>Csak ha adu vagy ász van a talon tetején</translation>
    </message>
    <message>
        <source>Only the game</source>
        <translation>Csak a partit</translation>
    </message>
    <message>
        <source>The cards are thrown in</source>
        <translation>Bedobjuk a lapokat</translation>
    </message>
    <message>
        <source>The declarer, who won the bidding</source>
        <translation>A felvevő, aki a licitet nyerte</translation>
    </message>
    <message>
        <source>The game and every figure</source>
        <translation>A partit és minden figurát</translation>
    </message>
    <message>
        <source>The higher; trumps only break a tie</source>
        <translation>A magasabb; az adu csak egyezéskor dönt</translation>
    </message>
    <message>
        <source>The one in trumps, however low</source>
        <translation>Az adu, akkor is, ha alacsonyabb</translation>
    </message>
    <message>
        <source>The {rank_A}, {rank_9} and {rank_7}</source>
        <translation>Az ász, a kilences és a hetes</translation>
    </message>
    <message>
        <source>The {rank_U}, {rank_9} and {rank_7}</source>
        <translation>Az alsó, a kilences és a hetes</translation>
    </message>
    <message>
        <source>This matters only with three players.</source>
        <translation>Ez csak hármasban számít.</translation>
    </message>
    <message>
        <source>What does the béla kassza double?</source>
        <translation>Mit dupláz a béla kassza?</translation>
    </message>
    <message>
        <source>What happens if nobody bids?</source>
        <translation>Mi történik, ha senki sem licitál?</translation>
    </message>
    <message>
        <source>What is the highest kontra?</source>
        <translation>Meddig lehet kontrázni?</translation>
    </message>
    <message>
        <source>Whatever the top card is</source>
        <translation>Bármi van a talon tetején</translation>
    </message>
    <message>
        <source>When may you swap for the indicator?</source>
        <translation>Mikor lehet siberelni a felütött lapért?</translation>
    </message>
    <message>
        <source>Which of two equally long sequences wins?</source>
        <translation>Két egyforma hosszú sor közül melyik nyer?</translation>
    </message>
    <message>
        <source>Which trumps make tulétroá?</source>
        <translation>Melyik aduk kellenek a tulétroához?</translation>
    </message>
    <message>
        <source>Who melds first, and leads to the first trick?</source>
        <translation>Ki mond először összefüggést, és ki hív ki?</translation>
    </message>
    <message>
        <source>Yes, any four of a rank are</source>
        <translation>Igen, bármely négy egyforma lap az</translation>
    </message>
    <message>
        <source>Yes, like any other meld</source>
        <translation>Igen, mint bármelyik másikat</translation>
    </message>
    <message>
        <source>Yes, the declarer must beat their sum</source>
        <translation>Igen, az összegüknél kell több</translation>
    </message>
    <message>
        <source>Yes, whenever you can</source>
        <translation>Igen, ha csak lehet</translation>
    </message>
</context>
<context>
    <name>RuleSets</name>
    <message>
        <source>Coffee house, all figures</source>
        <translation>Kávéházi, minden figurával</translation>
    </message>
    <message>
        <source>House, word for word</source>
        <translation>Házi, szó szerint</translation>
    </message>
    <message>
        <source>Simpler rules, as played at home.</source>
        <translation>Egyszerűbb, otthoni szabályok.</translation>
    </message>
    <message>
        <source>The classic rules with every extra figure switched on.</source>
        <translation>A kávéházi szabályok az összes ritkább figurával.</translation>
    </message>
    <message>
        <source>The coffee-house game as written down in 1930, with more rules and more doubling.</source>
        <translation>A kávéházi játék, ahogy 1930-ban leírták: több szabály, több duplázás.</translation>
    </message>
    <message>
        <source>The house rules with their old sheet read literally, slips of the pen and all.</source>
        <translation>A házi szabályok egy régi leírásból valók. Ez betű szerint követi, az elírásaival együtt.</translation>
    </message>
    <message>
        <source>{name} (changed)</source>
        <translation>{name} (módosítva)</translation>
    </message>
    <message>
        <source>{preset} rules, unchanged.</source>
        <translation>{preset} szabályok, változtatás nélkül.</translation>
    </message>
    <message>
        <source>{preset} rules, with the changes that are marked below.</source>
        <translation>{preset} szabályok, a lent megjelölt eltérésekkel.</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Folytatás</translation>
    </message>
    <message>
        <source>Nothing was deleted. The damaged file is kept here:</source>
        <translation>Semmit sem töröltünk. A sérült fájlt ide tettük félre:</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Másolat visszaállítása</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Mentett játszmák</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Kezdés tiszta lappal</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>A biztonsági másolatot visszaállítottuk.</translation>
    </message>
    <message>
        <source>The deal&apos;s first result stays in the history and the statistics.</source>
        <translation>A korábbi játszmák között és a statisztikában a leosztás első eredménye marad meg.</translation>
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
        <source>The file of your saved games is missing.</source>
        <translation>A mentett játszmáidat tartalmazó fájl hiányzik.</translation>
    </message>
    <message>
        <source>The game is being saved again.</source>
        <translation>A mentés újra működik.</translation>
    </message>
    <message>
        <source>There is a good backup. It was made on {when}.</source>
        <translation>Van ép biztonsági másolat, ekkor készült: {when}.</translation>
    </message>
    <message>
        <source>There is no good backup, so the history starts afresh.</source>
        <translation>Ép biztonsági másolat nincs, ezért tiszta lappal indulunk.</translation>
    </message>
    <message>
        <source>This match is damaged, and cannot be read.</source>
        <translation>Ez a játszma megsérült, nem lehet beolvasni.</translation>
    </message>
    <message>
        <source>You have had these cards before, or saved them to a file, so the statistics count them separately.</source>
        <translation>Ezek a lapok már jártak nálad, vagy fájlba mentetted őket, ezért ezt a leosztást a statisztika külön tartja nyilván.</translation>
    </message>
    <message>
        <source>{title} (not saving)</source>
        <translation>{title} (nincs mentés)</translation>
    </message>
</context>
<context>
    <name>SettingsCards</name>
    <message>
        <source>A pack of your own</source>
        <translation>Saját pakli</translation>
    </message>
    <message>
        <source>Call the cards by their Hungarian names (“makk ász”)</source>
        <translation>A lapok magyar néven szerepeljenek („makk ász”)</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kártya</translation>
    </message>
    <message>
        <source>Choose a folder of pictures…</source>
        <translation>Képek mappájának kiválasztása…</translation>
    </message>
    <message>
        <source>Folder of card pictures</source>
        <translation>A kártyaképek mappája</translation>
    </message>
    <message>
        <source>In sequence, as for melds</source>
        <translation>Sorban, ahogy az összefüggésekben</translation>
    </message>
    <message>
        <source>Is each picture the card that is named under it?</source>
        <translation>Minden képen az a lap van, amelyiknek a neve alatta áll?</translation>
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
        <source>Name the cards in their corners</source>
        <translation>A lap neve a sarkában</translation>
    </message>
    <message>
        <source>No card pictures were found in this folder.</source>
        <translation>Ebben a mappában nincs kártyakép.</translation>
    </message>
    <message>
        <source>Order in my hand</source>
        <translation>Lapjaim sorrendje</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pakli</translation>
    </message>
    <message>
        <source>Reading the pictures…</source>
        <translation>A képek beolvasása…</translation>
    </message>
    <message>
        <source>Strongest first</source>
        <translation>Elöl a legerősebb</translation>
    </message>
    <message>
        <source>Tell pattern</source>
        <translation>Magyar kártya (Tell-minta)</translation>
    </message>
    <message>
        <source>The back</source>
        <translation>Hátlap</translation>
    </message>
    <message>
        <source>The cards in your hand</source>
        <translation>A lapjaid</translation>
    </message>
    <message>
        <source>The cards of the pack</source>
        <translation>A pakli lapjai</translation>
    </message>
    <message>
        <source>The pictures cannot be copied to the folder of saved games ({cause}).</source>
        <translation>A képeket nem sikerült a mentett játszmák mappájába másolni ({cause}).</translation>
    </message>
    <message>
        <source>This folder cannot be opened ({cause}).</source>
        <translation>Ezt a mappát nem lehet megnyitni ({cause}).</translation>
    </message>
    <message>
        <source>Too few of the pictures in this folder are named as cards ({named} of {all}), so none was taken.</source>
        <translation>A mappa képei közül túl kevés viseli egy lap nevét ({all} közül {named}), ezért egyik sem került a pakliba.</translation>
    </message>
    <message>
        <source>Use these cards</source>
        <translation>Ezekkel játszom</translation>
    </message>
    <message>
        <source>Weakest first</source>
        <translation>Elöl a leggyengébb</translation>
    </message>
    <message>
        <source>Your pictures cannot be found. Choose their folder again.</source>
        <translation>A saját képek nem találhatók. Válaszd ki újra a mappájukat.</translation>
    </message>
    <message>
        <source>back</source>
        <translation>hátlap</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>hiányzik</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>hibás</translation>
    </message>
</context>
<context>
    <name>SettingsMatch</name>
    <message>
        <source>A fixed number of deals</source>
        <translation>Megadott számú leosztás</translation>
    </message>
    <message>
        <source>A single deal</source>
        <translation>Egyetlen leosztás</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Az asztalnál</translation>
    </message>
    <message>
        <source>First to another score</source>
        <translation>Rádli más célig</translation>
    </message>
    <message>
        <source>First to {target}, with a bonus of {bonus}</source>
        <translation>Rádli {target} egységig, {bonus} egység jutalommal</translation>
    </message>
    <message>
        <source>Kind of match</source>
        <translation>A játszma hossza</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Szint</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Játszma</translation>
    </message>
    <message>
        <source>Names and your portrait change at once, the rest from the next match.</source>
        <translation>A nevek és az arcképed rögtön megváltoznak, a többi a következő játszmától.</translation>
    </message>
    <message>
        <source>Number of deals</source>
        <translation>Leosztások száma</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Ellenfél</translation>
    </message>
    <message>
        <source>Opponent&apos;s name</source>
        <translation>Az ellenfél neve</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Játékosok</translation>
    </message>
    <message>
        <source>Players and match</source>
        <translation>Játékosok, játszma</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Second opponent</source>
        <translation>Második ellenfél</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Hány egységig</translation>
    </message>
    <message>
        <source>The highest score wins. A thrown-in deal is dealt again.</source>
        <translation>Az nyer, aki a legtöbb egységet írja. A bedobott leosztás helyett újat osztunk.</translation>
    </message>
    <message>
        <source>The second opponent sits down when three play.</source>
        <translation>A második ellenfél akkor ül le, ha hárman játszotok.</translation>
    </message>
    <message>
        <source>The usual match: first to {target}</source>
        <translation>A szokásos rádli, {target} egységig</translation>
    </message>
    <message>
        <source>The usual target depends on the rules: {targets}.</source>
        <translation>A szokásos cél a szabályoktól függ: {targets}.</translation>
    </message>
    <message>
        <source>Whoever reaches the target first wins, and gets the bonus too. Such a match is called a rádli.</source>
        <translation>A rádlit az nyeri, aki először éri el a célt, és övé a jutalom is.</translation>
    </message>
    <message>
        <source>Winner&apos;s bonus</source>
        <translation>A győztes jutalma</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>A neved</translation>
    </message>
</context>
<context>
    <name>SettingsRuleSets</name>
    <message>
        <source>A rule set has this name already.</source>
        <translation>Ez a név már foglalt.</translation>
    </message>
    <message>
        <source>Alsós rule sets</source>
        <translation>Alsós-szabályok</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Delete the rule set “{name}” for good?</source>
        <translation>Végleg törlöd ezeket a szabályokat: „{name}”?</translation>
    </message>
    <message>
        <source>For example: Grandpa&apos;s rules</source>
        <translation>Például: Nagyapa szabályai</translation>
    </message>
    <message>
        <source>If somebody sent it to you, ask them to send it again.</source>
        <translation>Ha mástól kaptad, kérd el tőle újra.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Megtartom</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Name these rules</source>
        <translation>Adj nevet a szabályoknak</translation>
    </message>
    <message>
        <source>New matches use the rules “{name}”.</source>
        <translation>Az új játszmák szabályai: „{name}”.</translation>
    </message>
    <message>
        <source>New matches use these rules.</source>
        <translation>Ezekkel indul az új játszma.</translation>
    </message>
    <message>
        <source>Only keep them</source>
        <translation>Csak elteszem</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Fájl megnyitása…</translation>
    </message>
    <message>
        <source>Open a rule set</source>
        <translation>Szabályok megnyitása</translation>
    </message>
    <message>
        <source>Play by these rules</source>
        <translation>Ezekkel játszom</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Alaphelyzet</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Szabályok</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>Save the rules as a file</source>
        <translation>A szabályok mentése fájlba</translation>
    </message>
    <message>
        <source>Save under a name…</source>
        <translation>Mentés új néven…</translation>
    </message>
    <message>
        <source>Saved: {path}

Attach this file to an e-mail. Whoever gets it can double-click it, or open it in Alsós.</source>
        <translation>Elmentve: {path}

Ezt a fájlt csatold egy e-mailhez. Aki megkapja, dupla kattintással vagy az Alsósból nyithatja meg.</translation>
    </message>
    <message>
        <source>Send as a file…</source>
        <translation>Küldés fájlban…</translation>
    </message>
    <message>
        <source>The rule set “{name}”: {preset} rules with these changes:</source>
        <translation>„{name}”: {preset} szabályok, ezekkel az eltérésekkel:</translation>
    </message>
    <message>
        <source>The rule set “{name}”: {preset} rules, unchanged.</source>
        <translation>„{name}”: {preset} szabályok, változtatás nélkül.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Írj be egy nevet.</translation>
    </message>
    <message>
        <source>You can then choose them by this name on the start screen.</source>
        <translation>Ezen a néven választhatod majd ki őket a kezdőképernyőn.</translation>
    </message>
    <message>
        <source>You changed the rules “{changed}”, but new matches use “{chosen}”. Which do you want to play by?</source>
        <translation>Ezt módosítottad: „{changed}”. Az új játszmák viszont ezzel indulnak: „{chosen}”. Melyikkel szeretnél játszani?</translation>
    </message>
    <message numerus="yes">
        <source>and %n more changes</source>
        <translation>
            <numerusform>és még %n eltérés</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” goes back to what it was.</source>
        <translation>Az eredeti („{name}”) visszaáll a módosítások előtti állapotára.</translation>
    </message>
    <message>
        <source>“{name}” is among your rule sets.</source>
        <translation>Felkerült a választható szabályok közé: „{name}”.</translation>
    </message>
</context>
<context>
    <name>SettingsRules</name>
    <message numerus="yes">
        <source>%n rules changed</source>
        <translation>
            <numerusform>%n módosított szabály</numerusform>
        </translation>
    </message>
    <message>
        <source>Bidding, exchange</source>
        <translation>Licit, siberelés</translation>
    </message>
    <message>
        <source>Disputed figures</source>
        <translation>Vitatott figurák</translation>
    </message>
    <message>
        <source>Do you play any of these too?</source>
        <translation>Játsszátok-e ezeket is?</translation>
    </message>
    <message>
        <source>Extra figures</source>
        <translation>További figurák</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurák</translation>
    </message>
    <message>
        <source>For example: {story}</source>
        <translation>Például: {story}</translation>
    </message>
    <message>
        <source>If nobody bids</source>
        <translation>Ha senki sem licitál</translation>
    </message>
    <message>
        <source>Kontra, doubling</source>
        <translation>Kontra, duplázás</translation>
    </message>
    <message>
        <source>Meld values</source>
        <translation>Pontértékek</translation>
    </message>
    <message>
        <source>Melds</source>
        <translation>Összefüggések</translation>
    </message>
    <message>
        <source>Only some tables play these. Tick the ones you do.</source>
        <translation>Ezeket nem mindenhol játsszák. Pipáld ki, amelyiket ti igen.</translation>
    </message>
    <message>
        <source>Or any number:</source>
        <translation>Vagy más szám:</translation>
    </message>
    <message>
        <source>Parts of the rules</source>
        <translation>A szabályok részei</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lejátszás</translation>
    </message>
    <message>
        <source>Reset to {value}</source>
        <translation>Visszaállítás: {value}</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Elszámolás</translation>
    </message>
    <message>
        <source>What do the melds count?</source>
        <translation>Mennyit érnek az összefüggések?</translation>
    </message>
    <message>
        <source>What is the game played for?</source>
        <translation>Mennyi a parti tétje?</translation>
    </message>
    <message>
        <source>Which figures do you play, and for how much?</source>
        <translation>Mely figurákat játsszátok, és mennyiért?</translation>
    </message>
    <message>
        <source>Which meld beats which does not change with these.</source>
        <translation>Az összefüggések erősorrendje ettől nem változik.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>kikapcsolva</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>szokásos</translation>
    </message>
    <message>
        <source>{figure} is switched off, so this has no effect.</source>
        <translation>{figure:a} ki van kapcsolva, így ez nem számít.</translation>
    </message>
    <message>
        <source>{row}: {part}</source>
        <translation>{row}: {part}</translation>
    </message>
</context>
<context>
    <name>SettingsTable</name>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Beállítások…</translation>
    </message>
    <message>
        <source>A real table: I count the points and remember the cards</source>
        <translation>Igazi asztal: magam számolom a pontokat és a kiment lapokat</translation>
    </message>
    <message>
        <source>Always declare my melds</source>
        <translation>Az összefüggéseimet mindig mondja be helyettem</translation>
    </message>
    <message>
        <source>Baize</source>
        <translation>Posztó</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Kék</translation>
    </message>
    <message>
        <source>Confirm each card with a second click</source>
        <translation>Csak második kattintásra tegye ki a lapot</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Gyors</translation>
    </message>
    <message>
        <source>Go on with this one</source>
        <translation>Ezt folytatom</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Zöld</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Szürke</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Azonnali</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Nyelv</translation>
    </message>
    <message>
        <source>Language and look</source>
        <translation>Nyelv és megjelenés</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Nagy</translation>
    </message>
    <message>
        <source>Mute the sounds</source>
        <translation>Hangok némítása</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Új játszma</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normál</translation>
    </message>
    <message>
        <source>Pace and sound</source>
        <translation>Tempó és hang</translation>
    </message>
    <message>
        <source>Play my card for me when only one is allowed</source>
        <translation>Ha csak egy lapot tehetek, menjen ki magától</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Kevesebb mozgás</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Beállítások</translation>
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
        <source>System default</source>
        <translation>A számítógép nyelve</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Asztal</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Betűméret</translation>
    </message>
    <message>
        <source>The new settings apply from the next match. Start one now? This match would be kept, and you could finish it later.</source>
        <translation>Az új beállítások a következő játszmától érvényesek. Kezdesz most egy újat? A mostanit félretesszük, később befejezheted.</translation>
    </message>
    <message>
        <source>The regulars make remarks</source>
        <translation>A törzsvendégek megjegyzéseket tesznek</translation>
    </message>
    <message>
        <source>Very large</source>
        <translation>Nagyon nagy</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>Játék közben</translation>
    </message>
    <message>
        <source>Wine red</source>
        <translation>Bordó</translation>
    </message>
</context>
<context>
    <name>ShellAbout</name>
    <message>
        <source>About Alsós</source>
        <translation>Az Alsós névjegye</translation>
    </message>
    <message>
        <source>Choose a card</source>
        <translation>Lap kiválasztása</translation>
    </message>
    <message>
        <source>Choose an answer</source>
        <translation>Válasz kiválasztása</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Billentyűparancsok</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencek</translation>
    </message>
    <message>
        <source>Move the green frame</source>
        <translation>A zöld keret léptetése</translation>
    </message>
    <message>
        <source>Play the card, confirm a dialog, or end a pause</source>
        <translation>A lap kijátszása, a válasz megerősítése vagy a szünet átugrása</translation>
    </message>
    <message>
        <source>Put a dragged card back, or close the previous trick or the score sheet</source>
        <translation>A húzott lap visszatétele, az előző ütés vagy az eredménylap bezárása</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Szóköz</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>The card game of Budapest&apos;s coffee houses. It is free software under the MIT licence, and it never uses the network. It is built with Qt, which is used under the GNU LGPL, version 3. The licences of all its parts:</source>
        <translation>A pesti kávéházak kártyajátéka. Szabad szoftver, MIT-licenccel; a hálózatot soha nem használja. A Qt-re épül, amelyet a GNU LGPL 3. változata szerint használunk. Az összes alkotórész licence:</translation>
    </message>
    <message>
        <source>The dark button: pass, pick up, or the like</source>
        <translation>A sötét gomb: passz, felvétel és hasonlók</translation>
    </message>
    <message>
        <source>Tick or press what has the green frame</source>
        <translation>A zöld keretes elem bejelölése vagy megnyomása</translation>
    </message>
</context>
<context>
    <name>ShellMenus</name>
    <message>
        <source>&amp;About Alsós</source>
        <translation>Az Alsós &amp;névjegye</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Kibic</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Teljes képernyő</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Játék</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Súgó</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Billentyűparancsok</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>Na&amp;gyobb betűk</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Tanulás</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Némítás</translation>
    </message>
    <message>
        <source>&amp;New match</source>
        <translation>Új &amp;játszma</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Beállítások</translation>
    </message>
    <message>
        <source>&amp;Previous trick</source>
        <translation>&amp;Előző ütés</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Ki&amp;lépés</translation>
    </message>
    <message>
        <source>&amp;Score sheet</source>
        <translation>E&amp;redménylap</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>&amp;Kezdőképernyő</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Asztal</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Eredmények</translation>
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
        <source>Smaller &amp;text</source>
        <translation>&amp;Kisebb betűk</translation>
    </message>
    <message>
        <source>Talon: {cards}</source>
        <translation>Talon: {cards}</translation>
    </message>
</context>
<context>
    <name>ShellNotices</name>
    <message>
        <source>A report, from which the deal can be replayed, is here:</source>
        <translation>A hibajelentés, amelyből a leosztás visszajátszható, itt van:</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>Jelentés másolása</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Rendben</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>Mappa megnyitása</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Hiba történt</translation>
    </message>
    <message>
        <source>Sorry, something went wrong in the program. It was not your doing.

If the game does not go on, return to the start screen and choose Continue.</source>
        <translation>Elnézést, hiba történt a programban. Nem a te hibád.

Ha a játék nem megy tovább, lépj vissza a kezdőképernyőre, és válaszd a Folytatást.</translation>
    </message>
    <message>
        <source>The computer plays as a beginner, because its search could not be loaded. Use an installer, or install again where there is a C compiler.</source>
        <translation>A gép kezdő szinten játszik, mert a keresőjét nem sikerült betölteni. Használd a telepítőt, vagy telepítsd újra olyan gépen, amelyen van C-fordító.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statisztika</translation>
    </message>
    <message>
        <source>(without help)</source>
        <translation>(segítség nélkül)</translation>
    </message>
    <message>
        <source>A deal counts as won if that is above zero.</source>
        <translation>Az a leosztás számít nyertnek, amelyben ez pozitív.</translation>
    </message>
    <message>
        <source>A kontra comes off if your side wins the bet that you doubled.</source>
        <translation>A kontra akkor jön be, ha a megduplázott tétet a te oldalad nyeri.</translation>
    </message>
    <message>
        <source>After a deal without help, the coach notes here what your mistakes cost.</source>
        <translation>Ha segítség nélkül játszol egy leosztást, a kibic itt feljegyzi, mibe kerültek a hibáid.</translation>
    </message>
    <message>
        <source>Against you</source>
        <translation>Ellened mondták</translation>
    </message>
    <message>
        <source>An opponent announced it once, and failed.</source>
        <translation>Egyszer mondták be ellened, és elbukták.</translation>
    </message>
    <message>
        <source>An opponent announced it once, and made it.</source>
        <translation>Egyszer mondták be ellened, és sikerült nekik.</translation>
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
        <source>At a table of three, your two opponents&apos; scores are averaged: hence the halves.</source>
        <translation>Hármasban a két ellenfeled átlaga számít, ezért jön ki fél egység is.</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Egyenleg</translation>
    </message>
    <message>
        <source>Behind by: {amount}</source>
        <translation>Hátrányod: {amount}</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Név szerint</translation>
    </message>
    <message>
        <source>Choose other rules, players or levels above.</source>
        <translation>Válassz fent más szabályt, létszámot vagy szintet.</translation>
    </message>
    <message>
        <source>Deal {count} ({day})</source>
        <translation>{count}. leosztás ({day})</translation>
    </message>
    <message>
        <source>Deal {count} ({day}): {own} to {others}</source>
        <translation>{count}. leosztás ({day}), az állás {own} : {others}</translation>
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
        <source>Declarer and defender</source>
        <translation>Felvevő és ellenjátékos</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Részletek</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Különbség</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Duplázás</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurák</translation>
    </message>
    <message>
        <source>Go to the drills</source>
        <translation>Irány a gyakorlás</translation>
    </message>
    <message>
        <source>Grade every deal in full from now on, also those with help</source>
        <translation>Mostantól minden leosztást részletesen értékeljen a kibic, a segítséggel játszottakat is</translation>
    </message>
    <message>
        <source>Gyerünk</source>
        <translation>Gyerünk</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Összesen</translation>
    </message>
    <message>
        <source>It came off</source>
        <translation>Bejött</translation>
    </message>
    <message>
        <source>It failed</source>
        <translation>Elbukták</translation>
    </message>
    <message>
        <source>Kontra</source>
        <translation>Kontra</translation>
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
        <source>Nobody has announced a figure in these deals.</source>
        <translation>Ezekben a leosztásokban senki sem mondott be figurát.</translation>
    </message>
    <message>
        <source>Nothing to count yet among the chosen deals.</source>
        <translation>A kiválasztott leosztások között még nincs mit számolni.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Ellenfeleid</translation>
    </message>
    <message>
        <source>Opponents&apos; average</source>
        <translation>Ellenfeleid átlaga</translation>
    </message>
    <message numerus="yes">
        <source>Over %Ln graded deals, mistakes cost you {units} a deal.</source>
        <translation>
            <numerusform>%Ln elemzett leosztásban átlag {units:t} vittek el a hibáid.</numerusform>
        </translation>
    </message>
    <message>
        <source>Per deal</source>
        <translation>Leosztásonként</translation>
    </message>
    <message>
        <source>Play a deal, and the tally is chalked up here.</source>
        <translation>Játssz le egy leosztást, és már írjuk is fel az állást.</translation>
    </message>
    <message>
        <source>Practise announcing</source>
        <translation>Gyakorlom a bemondást</translation>
    </message>
    <message>
        <source>Practise bidding</source>
        <translation>Gyakorlom a licitet</translation>
    </message>
    <message>
        <source>Practise leading</source>
        <translation>Gyakorlom a hívást</translation>
    </message>
    <message>
        <source>Practise the melds</source>
        <translation>Gyakorlom az összefüggéseket</translation>
    </message>
    <message>
        <source>Press Review at the end of a deal, and the coach notes here what your mistakes cost.</source>
        <translation>Ha a leosztás végén megnyomod az Elemzés gombot, a kibic itt feljegyzi, mibe kerültek a hibáid.</translation>
    </message>
    <message>
        <source>So far only deals played with help are graded.</source>
        <translation>Eddig csak segítséggel játszott leosztást elemeztél.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statisztika</translation>
    </message>
    <message numerus="yes">
        <source>That includes %Ln thrown-in deals.</source>
        <translation>
            <numerusform>Ebből %Ln bedobott leosztás.</numerusform>
        </translation>
    </message>
    <message>
        <source>The balance is the stakes that you won with it, less those you lost.</source>
        <translation>Az egyenleg a saját bemondásaidon nyert és vesztett tétek különbsége.</translation>
    </message>
    <message>
        <source>The course of the score</source>
        <translation>Az állás alakulása</translation>
    </message>
    <message>
        <source>The difference of the two</source>
        <translation>A kettő különbsége</translation>
    </message>
    <message>
        <source>The score is level.</source>
        <translation>Döntetlenre álltok.</translation>
    </message>
    <message>
        <source>The slate is clean</source>
        <translation>Még tiszta a tábla</translation>
    </message>
    <message>
        <source>The units add up from deal to deal. Point at a line, or use the arrow keys, for the date.</source>
        <translation>Így gyűltek az egységek leosztásról leosztásra. Ha a vonalra mutatsz, vagy a nyilakkal lépkedsz rajta, a dátumot is látod.</translation>
    </message>
    <message>
        <source>What your mistakes cost a deal, averaged over the last {count}. Lower is better.</source>
        <translation>Ennyibe kerültek a hibáid leosztásonként, az utolsó {count} átlagában. Minél kevesebb, annál jobb.</translation>
    </message>
    <message>
        <source>Where units are lost</source>
        <translation>Min vesztesz?</translation>
    </message>
    <message>
        <source>With no declarer</source>
        <translation>Felvevő nélkül</translation>
    </message>
    <message>
        <source>Without help: {result}.</source>
        <translation>Segítség nélkül: {result}.</translation>
    </message>
    <message>
        <source>You announced it</source>
        <translation>Bemondtad</translation>
    </message>
    <message>
        <source>You break even.</source>
        <translation>Nullára jössz ki.</translation>
    </message>
    <message>
        <source>You gain {units} a deal.</source>
        <translation>Átlag {units} a nyereséged.</translation>
    </message>
    <message>
        <source>You have not said kontra in these deals.</source>
        <translation>Ezekben a leosztásokban nem kontráztál.</translation>
    </message>
    <message>
        <source>You have played no such deal yet</source>
        <translation>Ilyen leosztást még nem játszottál</translation>
    </message>
    <message>
        <source>You have yet to announce it.</source>
        <translation>Te még nem mondtad be.</translation>
    </message>
    <message>
        <source>You have yet to win a deal.</source>
        <translation>Még nem nyertél leosztást.</translation>
    </message>
    <message>
        <source>You have yet to win a match.</source>
        <translation>Még nem nyertél játszmát.</translation>
    </message>
    <message>
        <source>You lead by {units}.</source>
        <translation>{units:val} vezetsz.</translation>
    </message>
    <message>
        <source>You lose {units} a deal.</source>
        <translation>Átlag {units} a veszteséged.</translation>
    </message>
    <message>
        <source>You made it</source>
        <translation>Megcsináltad</translation>
    </message>
    <message>
        <source>You made {won} of {times}.</source>
        <translation>{times} bemondásodból {won} jött be.</translation>
    </message>
    <message>
        <source>You said it</source>
        <translation>Mondtad</translation>
    </message>
    <message>
        <source>You trail by {units}.</source>
        <translation>{units} a hátrányod.</translation>
    </message>
    <message>
        <source>You won none of {count} deals.</source>
        <translation>{count} leosztásból egyet sem nyertél.</translation>
    </message>
    <message>
        <source>You won none of {count} matches.</source>
        <translation>{count} játszmából egyet sem nyertél.</translation>
    </message>
    <message numerus="yes">
        <source>You won {won} of %Ln deals</source>
        <translation>
            <numerusform>%Ln leosztásból {won} győzelem</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {won} of %Ln matches.</source>
        <translation>
            <numerusform>%Ln játszmából {won} győzelem.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your lead</source>
        <translation>Az előnyöd</translation>
    </message>
    <message>
        <source>Your lead: {amount}</source>
        <translation>Előnyöd: {amount}</translation>
    </message>
    <message>
        <source>Your opponents</source>
        <translation>Az ellenfeleid</translation>
    </message>
    <message>
        <source>Your opponents made {won} of {times}.</source>
        <translation>Az ellenfeleid {times} bemondásából {won} sikerült.</translation>
    </message>
    <message>
        <source>Your opponents&apos; score</source>
        <translation>Az ellenfeleidé</translation>
    </message>
    <message>
        <source>Your opponents&apos; score, each</source>
        <translation>Az ellenfeleidé, fejenként</translation>
    </message>
    <message>
        <source>Your role</source>
        <translation>Szereped</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>A te egységeid</translation>
    </message>
    <message>
        <source>every trick</source>
        <translation>minden ütés</translation>
    </message>
    <message>
        <source>no trick</source>
        <translation>nulla ütés</translation>
    </message>
    <message>
        <source>{topic}: details</source>
        <translation>{topic} – részletek</translation>
    </message>
    <message>
        <source>{units} a deal</source>
        <translation>leosztásonként {units}</translation>
    </message>
    <message>
        <source>{won} of your {times} came off.</source>
        <translation>{times} esetből {won} jött be.</translation>
    </message>
    <message>
        <source>{won} of {times}</source>
        <translation>{times} alkalomból {won}</translation>
    </message>
</context>
<context>
    <name>Talk</name>
    <message>
        <source>Bidding</source>
        <translation>Licit</translation>
    </message>
    <message>
        <source>Bidding for betli</source>
        <translation>Betlilicit</translation>
    </message>
    <message>
        <source>Bidding, second round</source>
        <translation>Licit, második kör</translation>
    </message>
    <message>
        <source>Discard the {card}</source>
        <translation>Leteszem {card:a,t}</translation>
    </message>
    <message>
        <source>Early figures</source>
        <translation>Bemondás kézből</translation>
    </message>
    <message>
        <source>Everyone picks up the rest of their cards.</source>
        <translation>Mindenki felveszi a többi lapját.</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Siberelés</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurák</translation>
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
        <source>I accept</source>
        <translation>Tartom</translation>
    </message>
    <message>
        <source>I fold</source>
        <translation>Feladom</translation>
    </message>
    <message>
        <source>I pick up.</source>
        <translation>Felveszem.</translation>
    </message>
    <message>
        <source>I raise</source>
        <translation>Emelek</translation>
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
        <source>I take it</source>
        <translation>Bemegyek</translation>
    </message>
    <message>
        <source>Let it stand</source>
        <translation>Mehet</translation>
    </message>
    <message>
        <source>Mehet (let it stand).</source>
        <translation>Mehet.</translation>
    </message>
    <message>
        <source>Melds</source>
        <translation>Összefüggések</translation>
    </message>
    <message>
        <source>Nem mehet (mine is better)!</source>
        <translation>Nem mehet!</translation>
    </message>
    <message>
        <source>No exchange: another suit is trumps.</source>
        <translation>Nincs csere, mert más szín lett az adu.</translation>
    </message>
    <message>
        <source>No exchange: the talon&apos;s top card is neither a trump nor {rank_A:an}.</source>
        <translation>Nincs csere, mert a talon tetején se adu, se ász nincs.</translation>
    </message>
    <message>
        <source>No swap</source>
        <translation>Nem cserélek</translation>
    </message>
    <message>
        <source>No swap.</source>
        <translation>Nem cserélek.</translation>
    </message>
    <message>
        <source>Nothing to declare.</source>
        <translation>Nem mondok be semmit.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passz</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>Felveszem</translation>
    </message>
    <message>
        <source>Say nothing</source>
        <translation>Nem mondom</translation>
    </message>
    <message>
        <source>The béla kassza doubles the game and every figure.</source>
        <translation>A béla kassza megduplázza a parti és minden figura tétjét.</translation>
    </message>
    <message>
        <source>The béla kassza doubles the game&apos;s stake.</source>
        <translation>A béla kassza megduplázza a parti tétjét.</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Ütések</translation>
    </message>
    <message>
        <source>Vannak! 4 × {rank}</source>
        <translation>Vannak! Négy {rank:szo}</translation>
    </message>
    <message>
        <source>You have played both cards of the béla: {points}</source>
        <translation>Kijátszottad a béla mindkét lapját: {points}</translation>
    </message>
    <message>
        <source>You put a card in the talon.</source>
        <translation>Letettél egy lapot a talonba.</translation>
    </message>
    <message>
        <source>You swapped {gave} for {took}.</source>
        <translation>Kicserélted {gave:t} {took:ra}.</translation>
    </message>
    <message>
        <source>You took it</source>
        <translation>Te vitted</translation>
    </message>
    <message>
        <source>Your melds count: {melds}.</source>
        <translation>A te összefüggésed számít: {melds}.</translation>
    </message>
    <message>
        <source>{kontra} on {the_bet}</source>
        <translation>{kontra} {the_bet:ra}</translation>
    </message>
    <message>
        <source>{name} has played both cards of the béla: {points}</source>
        <translation>{name} kijátszotta a béla mindkét lapját: {points}</translation>
    </message>
    <message>
        <source>{name} put a card in the talon.</source>
        <translation>{name} letett egy lapot a talonba.</translation>
    </message>
    <message>
        <source>{name} swapped {gave} for {took}.</source>
        <translation>{name} kicserélte {gave:t} {took:ra}.</translation>
    </message>
    <message>
        <source>{name} took it</source>
        <translation>{name} vitte</translation>
    </message>
    <message>
        <source>{name}&apos;s melds count: {melds}.</source>
        <translation>{name} összefüggése számít: {melds}.</translation>
    </message>
</context>
<context>
    <name>Together</name>
    <message>
        <source>A curtain hides the cards while you change places.</source>
        <translation>Függöny takarja a lapokat, amíg átadjátok egymásnak a gépet.</translation>
    </message>
    <message>
        <source>At least two chairs need a person.</source>
        <translation>Legalább két széken ember üljön.</translation>
    </message>
    <message>
        <source>Chair {number}: {name}</source>
        <translation>{number}. szék: {name}</translation>
    </message>
    <message>
        <source>Change the rules…</source>
        <translation>Más szabályok…</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Osztás</translation>
    </message>
    <message>
        <source>Empty chair</source>
        <translation>Üres szék</translation>
    </message>
    <message>
        <source>For a third player</source>
        <translation>A harmadik játékosnak</translation>
    </message>
    <message>
        <source>For teaching: you see each other&apos;s cards. It goes into the statistics as played with help.</source>
        <translation>Tanításhoz: látjátok egymás lapjait. A statisztikába „segítséggel” jelzéssel kerül.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Vendég</translation>
    </message>
    <message>
        <source>Hidden hands</source>
        <translation>Takart lapok</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Új játékos</translation>
    </message>
    <message>
        <source>Open hands</source>
        <translation>Nyílt lapok</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Emberek</translation>
    </message>
    <message>
        <source>Play &amp;together…</source>
        <translation>Közös játék egy gép&amp;en…</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Közös játék</translation>
    </message>
    <message>
        <source>Played by the computer</source>
        <translation>Gépi ellenfelek</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Arckép</translation>
    </message>
    <message>
        <source>Results are kept</source>
        <translation>Az eredménye megmarad</translation>
    </message>
    <message>
        <source>Results are not kept</source>
        <translation>Az eredménye nem marad meg</translation>
    </message>
    <message>
        <source>The computer ({difficulty})</source>
        <translation>A gép ({difficulty})</translation>
    </message>
    <message>
        <source>The name {name} is taken. Please choose another.</source>
        <translation>Ez a név már foglalt: {name}. Válassz másikat.</translation>
    </message>
    <message>
        <source>Type the new person&apos;s name.</source>
        <translation>Írd be az új játékos nevét.</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <translation>Ki üljön ide?</translation>
    </message>
    <message>
        <source>Whose play</source>
        <translation>Kinek a játéka</translation>
    </message>
</context>
<context>
    <name>WhatNext</name>
    <message>
        <source>New to alsós? The lessons begin with the cards themselves.</source>
        <translation>Most ismerkedsz az alsóssal? A leckék a lapoktól indulnak.</translation>
    </message>
    <message>
        <source>Next in the course: {title}</source>
        <translation>A következő lecke: {title}</translation>
    </message>
    <message>
        <source>Or find an easy opponent</source>
        <translation>Vagy válassz könnyű ellenfelet</translation>
    </message>
    <message>
        <source>Play a short match</source>
        <translation>Egy rövid játszma</translation>
    </message>
    <message>
        <source>Practise a round</source>
        <translation>Gyakorlok egy kört</translation>
    </message>
    <message>
        <source>Something to work on: {idea}.</source>
        <translation>Ezen érdemes dolgoznod: {idea}.</translation>
    </message>
    <message>
        <source>Take its lesson</source>
        <translation>Lássuk a leckét</translation>
    </message>
    <message>
        <source>Take this lesson</source>
        <translation>Lássuk a leckét</translation>
    </message>
    <message>
        <source>Try them again</source>
        <translation>Újra megpróbálom</translation>
    </message>
    <message>
        <source>Would you choose better now? Try {count} of your old mistakes again.</source>
        <translation>Ma már jobban döntenél? {count} korábbi hibád vár újabb próbára.</translation>
    </message>
    <message>
        <source>You already play, so go straight to tactics: {title}</source>
        <translation>Játszani már tudsz, jöhet a taktika: {title}</translation>
    </message>
    <message>
        <source>You are ready to play: {deals} deals against the weakest opponent, with the figures you know.</source>
        <translation>Már tudsz játszani! Jöjjön {deals} leosztás a leggyengébb ellenféllel és a tanult figurákkal.</translation>
    </message>
    <message>
        <source>You are ready to play: {deals} deals against the weakest opponent, without figures.</source>
        <translation>Már tudsz játszani! Jöjjön {deals} leosztás a leggyengébb ellenféllel, figurák nélkül.</translation>
    </message>
</context>
<context>
    <name>Widgets</name>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Sérült</translation>
    </message>
    <message>
        <source>Folder above</source>
        <translation>Egy mappával feljebb</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Mappa:</translation>
    </message>
    <message>
        <source>Kind of file:</source>
        <translation>Fájltípus:</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Új mappa</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>This cannot be written: {name}</source>
        <translation>Ide nem sikerült menteni: {name}</translation>
    </message>
    <message>
        <source>Try another folder, or close the program that has the file open.</source>
        <translation>Válassz másik mappát, vagy zárd be azt a programot, amelyben a fájl nyitva van.</translation>
    </message>
</context>
</TS>
