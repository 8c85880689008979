<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Bets</name>
    <message numerus="yes">
        <source>%n points, {need} needed</source>
        <translation>
            <numerusform>%n point, {need} needed</numerusform>
            <numerusform>%n points, {need} needed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tricks away</source>
        <translation>
            <numerusform>%n trick away</numerusform>
            <numerusform>%n tricks away</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the declarer has %n points against the defenders&apos; {addition} = {rival}</source>
        <translation>
            <numerusform>the declarer has %n point against the defenders&apos; {addition} = {rival}</numerusform>
            <numerusform>the declarer has %n points against the defenders&apos; {addition} = {rival}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the declarer has %n points against {rival}</source>
        <translation>
            <numerusform>the declarer has %n point against {rival}</numerusform>
            <numerusform>the declarer has %n points against {rival}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{have} of the %n tricks</source>
        <translation>
            <numerusform>{have} of the %n trick</numerusform>
            <numerusform>{have} of the %n tricks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message numerus="yes">
        <source>%n cards in a row in one suit.</source>
        <translation>
            <numerusform>%n card in a row in one suit.</numerusform>
            <numerusform>%n cards in a row in one suit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n units</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachReasonsMelds</name>
    <message numerus="yes">
        <source>You keep {cards}, which %n figure(s) need: {figures}.</source>
        <translation>
            <numerusform>You keep {cards}, which {figures} needs.</numerusform>
            <numerusform>You keep {cards}, which {figures} need.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachReview</name>
    <message numerus="yes">
        <source>in %n replay(s): {results}</source>
        <translation>
            <numerusform>in %n replay: {results}</numerusform>
            <numerusform>in %n replays: {results}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message numerus="yes">
        <source>It is nested deeper than the limit of %n levels.</source>
        <translation>
            <numerusform>It is nested deeper than the limit of %n level.</numerusform>
            <numerusform>It is nested deeper than the limit of %n levels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message numerus="yes">
        <source>Reach %n with tricks and melds.</source>
        <translation>
            <numerusform>Reach %n with tricks and melds.</numerusform>
            <numerusform>Reach %n with tricks and melds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n points in tricks.</source>
        <translation>
            <numerusform>Take %n point in tricks.</numerusform>
            <numerusform>Take %n points in tricks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryLists</name>
    <message numerus="yes">
        <source>Delete these %Ln matches? Their deals leave the history and the statistics for good.</source>
        <translation>
            <numerusform>Delete this %Ln match? Its deals leave the history and the statistics for good.</numerusform>
            <numerusform>Delete these %Ln matches? Their deals leave the history and the statistics for good.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LearnRuleSets</name>
    <message numerus="yes">
        <source>{preset} rules with changes, %n players</source>
        <translation>
            <numerusform>{preset} rules with changes, %n player</numerusform>
            <numerusform>{preset} rules with changes, %n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{preset} rules, %n players</source>
        <translation>
            <numerusform>{preset} rules, %n player</numerusform>
            <numerusform>{preset} rules, %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Matches</name>
    <message numerus="yes">
        <source>%n deals</source>
        <translation>
            <numerusform>%n deal</numerusform>
            <numerusform>%n deals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>People</name>
    <message numerus="yes">
        <source>A match of %n deals</source>
        <translation>
            <numerusform>A match of %n deal</numerusform>
            <numerusform>A match of %n deals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A match to %n units</source>
        <translation>
            <numerusform>A match to %n unit</numerusform>
            <numerusform>A match to %n units</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayBidding</name>
    <message numerus="yes">
        <source>Will you make an extra bet before your last %n cards?</source>
        <translation>
            <numerusform>Will you make an extra bet before your last card?</numerusform>
            <numerusform>Will you make an extra bet before your last %n cards?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayExchange</name>
    <message numerus="yes">
        <source>Cards to discard: %n.</source>
        <translation>
            <numerusform>Cards to discard: %n.</numerusform>
            <numerusform>Cards to discard: %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayTable</name>
    <message numerus="yes">
        <source>%n pts</source>
        <translation>
            <numerusform>%n pt</numerusform>
            <numerusform>%n pts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cards face down: %n</source>
        <translation>
            <numerusform>Cards face down: %n</numerusform>
            <numerusform>Cards face down: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>tricks: %n</source>
        <translation>
            <numerusform>tricks: %n</numerusform>
            <numerusform>tricks: %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SettingsRuleSets</name>
    <message numerus="yes">
        <source>and %n more changes</source>
        <translation>
            <numerusform>and %n more change</numerusform>
            <numerusform>and %n more changes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SettingsRules</name>
    <message numerus="yes">
        <source>%n rules changed</source>
        <translation>
            <numerusform>%n rule changed</numerusform>
            <numerusform>%n rules changed</numerusform>
        </translation>
    </message>
</context>
</TS>
