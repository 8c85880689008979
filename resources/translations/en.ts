<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Bets</name>
    <message numerus="yes">
        <source>it needed %n points and got {have}</source>
        <translation>
            <numerusform>it needed %n point and got {have}</numerusform>
            <numerusform>it needed %n points and got {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it needed all %n tricks and got {have}</source>
        <translation>
            <numerusform>it needed all %n trick and got {have}</numerusform>
            <numerusform>it needed all %n tricks and got {have}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the declarer had %n points to the defenders&apos; {addition} = {rival}</source>
        <translation>
            <numerusform>the declarer had %n point to the defenders&apos; {addition} = {rival}</numerusform>
            <numerusform>the declarer had %n points to the defenders&apos; {addition} = {rival}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the declarer had %n points, with {rival} to beat</source>
        <translation>
            <numerusform>the declarer had %n point, with {rival} to beat</numerusform>
            <numerusform>the declarer had %n points, with {rival} to beat</numerusform>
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
    <name>Duplicate</name>
    <message numerus="yes">
        <source>%n placing points</source>
        <translation>
            <numerusform>%n placing point</numerusform>
            <numerusform>%n placing points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n placing points of a possible {most}</source>
        <translation>
            <numerusform>%n placing point of a possible {most}</numerusform>
            <numerusform>%n placing points of a possible {most}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you did better than %n of the regulars.</source>
        <translation>
            <numerusform>you did better than %n of the regulars.</numerusform>
            <numerusform>you did better than %n of the regulars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you scored the same as %n of the regulars.</source>
        <translation>
            <numerusform>you scored the same as %n of the regulars.</numerusform>
            <numerusform>you scored the same as %n of the regulars.</numerusform>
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
    <name>HistoryColumns</name>
    <message numerus="yes">
        <source>%n deals played</source>
        <translation>
            <numerusform>%n deal played</numerusform>
            <numerusform>%n deals played</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryLists</name>
    <message numerus="yes">
        <source>%Ln deals</source>
        <translation>
            <numerusform>%Ln deal</numerusform>
            <numerusform>%Ln deals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln matches</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matches</numerusform>
        </translation>
    </message>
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
    <name>PlayExchange</name>
    <message numerus="yes">
        <source>%n cards must go.</source>
        <translation>
            <numerusform>%n card must go.</numerusform>
            <numerusform>%n cards must go.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayFigures</name>
    <message numerus="yes">
        <source>Or make an extra bet first, without seeing those %n cards.</source>
        <translation>
            <numerusform>Or make an extra bet first, without seeing that card.</numerusform>
            <numerusform>Or make an extra bet first, without seeing those %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayOutcome</name>
    <message numerus="yes">
        <source>Everyone took %n tricks, so nobody scores in this klopitzky.</source>
        <translation>
            <numerusform>Everyone took %n trick, so nobody scores in this klopitzky.</numerusform>
            <numerusform>Everyone took %n tricks, so nobody scores in this klopitzky.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In klopitzky, whoever takes fewer scores %n units.</source>
        <translation>
            <numerusform>In klopitzky, whoever takes fewer scores %n unit.</numerusform>
            <numerusform>In klopitzky, whoever takes fewer scores %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {causes}, {bet} was worth %n units instead of {base}.</source>
        <translation>
            <numerusform>With {causes}, {bet} was worth %n unit instead of {base}.</numerusform>
            <numerusform>With {causes}, {bet} was worth %n units instead of {base}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without trumps the game is worth %n units.</source>
        <translation>
            <numerusform>Without trumps the game is worth %n unit.</numerusform>
            <numerusform>Without trumps the game is worth %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You and {name} took the most tricks: %n each.</source>
        <translation>
            <numerusform>You and {name} took the most tricks: %n each.</numerusform>
            <numerusform>You and {name} took the most tricks: %n each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took the most tricks: %n.</source>
        <translation>
            <numerusform>You took the most tricks: %n.</numerusform>
            <numerusform>You took the most tricks: %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it was %n cards short</source>
        <translation>
            <numerusform>it was %n card short</numerusform>
            <numerusform>it was %n cards short</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you lost the game with %n points to {rival}</source>
        <translation>
            <numerusform>you lost the game with %n point to {rival}</numerusform>
            <numerusform>you lost the game with %n points to {rival}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you won the game with %n points to {rival}</source>
        <translation>
            <numerusform>you won the game with %n point to {rival}</numerusform>
            <numerusform>you won the game with %n points to {rival}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} lost the game with %n points to {rival}</source>
        <translation>
            <numerusform>{name} lost the game with %n point to {rival}</numerusform>
            <numerusform>{name} lost the game with %n points to {rival}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} took the most tricks: %n each.</source>
        <translation>
            <numerusform>{name} took the most tricks: %n each.</numerusform>
            <numerusform>{name} took the most tricks: %n each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} took the most tricks: %n.</source>
        <translation>
            <numerusform>{name} took the most tricks: %n.</numerusform>
            <numerusform>{name} took the most tricks: %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} won the game with %n points to {rival}</source>
        <translation>
            <numerusform>{name} won the game with %n point to {rival}</numerusform>
            <numerusform>{name} won the game with %n points to {rival}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayScore</name>
    <message numerus="yes">
        <source>More than one player reached {first}, so the target rose to %n units.</source>
        <translation>
            <numerusform>More than one player reached {first}, so the target rose to %n unit.</numerusform>
            <numerusform>More than one player reached {first}, so the target rose to %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The biggest was deal {number}, which {name} won by %n units.</source>
        <translation>
            <numerusform>The biggest was deal {number}, which {name} won by %n unit.</numerusform>
            <numerusform>The biggest was deal {number}, which {name} won by %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to reach %n units wins.</source>
        <translation>
            <numerusform>The first to reach %n unit wins.</numerusform>
            <numerusform>The first to reach %n units wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The winner gets a bonus of %n on top.</source>
        <translation>
            <numerusform>The winner gets a bonus of %n on top.</numerusform>
            <numerusform>The winner gets a bonus of %n on top.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n deals left to finish.</source>
        <translation>
            <numerusform>There is %n deal left to finish.</numerusform>
            <numerusform>There are %n deals left to finish.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You and {name} finished level, on %n units each.</source>
        <translation>
            <numerusform>You and {name} finished level, on %n unit each.</numerusform>
            <numerusform>You and {name} finished level, on %n units each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You scored the most in %n deals.</source>
        <translation>
            <numerusform>You scored the most in the only deal.</numerusform>
            <numerusform>You scored the most in %n deals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You were the first to reach %n units.</source>
        <translation>
            <numerusform>You were the first to reach %n unit.</numerusform>
            <numerusform>You were the first to reach %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best was deal {number}, which you won by %n units.</source>
        <translation>
            <numerusform>Your best was deal {number}, which you won by %n unit.</numerusform>
            <numerusform>Your best was deal {number}, which you won by %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} finished level, on %n units each.</source>
        <translation>
            <numerusform>{name} finished level, on %n unit each.</numerusform>
            <numerusform>{name} finished level, on %n units each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} scored the most in %n deals.</source>
        <translation>
            <numerusform>{name} scored the most in the only deal.</numerusform>
            <numerusform>{name} scored the most in %n deals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} was the first to reach %n units.</source>
        <translation>
            <numerusform>{name} was the first to reach %n unit.</numerusform>
            <numerusform>{name} was the first to reach %n units.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlaySettlement</name>
    <message numerus="yes">
        <source>%n points, {need} needed</source>
        <translation>
            <numerusform>%n point, {need} needed</numerusform>
            <numerusform>%n points, {need} needed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tricks</source>
        <translation>
            <numerusform>%n trick</numerusform>
            <numerusform>%n tricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You score %n units.</source>
        <translation>
            <numerusform>You score %n unit.</numerusform>
            <numerusform>You score %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took it, for %n points.</source>
        <translation>
            <numerusform>You took it, for %n point.</numerusform>
            <numerusform>You took it, for %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{have} of %n tricks</source>
        <translation>
            <numerusform>{have} of %n trick</numerusform>
            <numerusform>{have} of %n tricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} scores %n units.</source>
        <translation>
            <numerusform>{name} scores %n unit.</numerusform>
            <numerusform>{name} scores %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} took it, for %n points.</source>
        <translation>
            <numerusform>{name} took it, for %n point.</numerusform>
            <numerusform>{name} took it, for %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlaySidePanel</name>
    <message numerus="yes">
        <source>%n tricks away</source>
        <translation>
            <numerusform>%n trick away</numerusform>
            <numerusform>%n tricks away</numerusform>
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
        <source>%n tricks</source>
        <translation>
            <numerusform>%n trick</numerusform>
            <numerusform>%n tricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cards face down: %n</source>
        <translation>
            <numerusform>Cards face down: %n</numerusform>
            <numerusform>Cards face down: %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rating</name>
    <message numerus="yes">
        <source>%n more deals without help will make it surer.</source>
        <translation>
            <numerusform>%n more deal without help will make it surer.</numerusform>
            <numerusform>%n more deals without help will make it surer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n more deals you will see whether that is improving.</source>
        <translation>
            <numerusform>After %n more deal you will see whether that is improving.</numerusform>
            <numerusform>After %n more deals you will see whether that is improving.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Móric is still looking through %n of your deals.</source>
        <translation>
            <numerusform>Móric is still looking through %n of your deals.</numerusform>
            <numerusform>Móric is still looking through %n of your deals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %n more deals without help, and you will see.</source>
        <translation>
            <numerusform>Play %n more deal without help, and you will see.</numerusform>
            <numerusform>Play %n more deals without help, and you will see.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That includes %n thrown-in deals, for passing is a choice too.</source>
        <translation>
            <numerusform>That includes %n thrown-in deal, for passing is a choice too.</numerusform>
            <numerusform>That includes %n thrown-in deals, for passing is a choice too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %Ln deals without help are counted.</source>
        <translation>
            <numerusform>Your last %Ln deal without help is counted.</numerusform>
            <numerusform>Your last %Ln deals without help are counted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Regulars</name>
    <message numerus="yes">
        <source>To move on, beat {name} in %n more matches, without hints or undo.</source>
        <translation>
            <numerusform>To move on, win a match against {name}, without hints or undo.</numerusform>
            <numerusform>To move on, win %n matches against {name}, without hints or undo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To move on, beat {name} in %n more matches. Hints and undo are allowed.</source>
        <translation>
            <numerusform>To move on, win a match against {name}. Hints and undo are allowed.</numerusform>
            <numerusform>To move on, win %n matches against {name}. Hints and undo are allowed.</numerusform>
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
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>Over %Ln graded deals, mistakes cost you {units} a deal.</source>
        <translation>
            <numerusform>In %Ln graded deal, mistakes cost you {units}.</numerusform>
            <numerusform>Over %Ln graded deals, mistakes cost you {units} a deal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That includes %Ln thrown-in deals.</source>
        <translation>
            <numerusform>That includes %Ln thrown-in deal.</numerusform>
            <numerusform>That includes %Ln thrown-in deals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {won} of %Ln deals</source>
        <translation>
            <numerusform>You won {won} of %Ln deal</numerusform>
            <numerusform>You won {won} of %Ln deals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {won} of %Ln matches.</source>
        <translation>
            <numerusform>You won {won} of %Ln match.</numerusform>
            <numerusform>You won {won} of %Ln matches.</numerusform>
        </translation>
    </message>
</context>
</TS>
