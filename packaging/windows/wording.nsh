; What the setup program says, in English and Hungarian.

!macro Say id english hungarian
    LangString ${id} ${LANG_ENGLISH} "${english}"
    LangString ${id} ${LANG_HUNGARIAN} "${hungarian}"
!macroend
!define GAP "$\r$\n$\r$\n"

!define OLD_WINDOWS "Az Alsóshoz 64 bites Windows 10 (1809-es vagy újabb) vagy Windows 11 kell.\
    ${GAP}Alsós needs 64-bit Windows 10 (version 1809 or later) or Windows 11."

!insertmacro Say CAPTION "Install Alsós" "Az Alsós telepítése"
!insertmacro Say SUMMARY "The card game of Budapest's coffee houses" "A pesti kávéházak kártyajátéka"
!insertmacro Say RECORD "Alsós game record" "Alsós-játszma"

!insertmacro Say WELCOME_TITLE "Welcome to Alsós" "Üdvözöl az Alsós!"
!insertmacro Say WELCOME \
    "This puts Alsós, the card game of Budapest's coffee houses, on your computer. It needs no \
    password and no internet.${GAP}If an older version is installed, it is replaced, and your \
    games are kept.${GAP}Click Next to go on." \
    "Ez a program felteszi a gépedre az Alsóst, a pesti kávéházak kártyajátékát. Sem jelszó, sem \
    internet nem kell hozzá.${GAP}Ha egy régebbi változat már fent van, azt lecseréli; a \
    játszmáid megmaradnak.${GAP}A folytatáshoz kattints a Tovább gombra."

!insertmacro Say FOLDER_TITLE "Where the game goes" "A játék helye"
!insertmacro Say FOLDER_SUBTITLE "There is no need to change this." "Ezen nem kell változtatnod."
!insertmacro Say FOLDER \
    "Alsós will be put in the folder below. Click Install to go on." \
    "Az Alsós az alábbi mappába kerül. A folytatáshoz kattints a Telepítés gombra."
!insertmacro Say NOT_WRITABLE \
    "Nothing can be saved in this folder:${GAP}$INSTDIR${GAP}Please choose another." \
    "Ebbe a mappába nem lehet írni:${GAP}$INSTDIR${GAP}Válassz másikat."
!insertmacro Say RUNNING \
    "Alsós is still open. Close its window, then try again." \
    "Az Alsós még nyitva van. Zárd be az ablakát, majd próbáld újra."

!insertmacro Say COPYING_TITLE "Installing" "Telepítés"
!insertmacro Say PLEASE_WAIT "This takes a moment." "Egy kis türelmet kérünk."

!insertmacro Say FINISH_TITLE "Alsós is ready" "Kezdődhet a játék!"
!insertmacro Say FINISH \
    "From now on you will find Alsós in the Start menu." \
    "Az Alsóst ezentúl a Start menüben találod."
!insertmacro Say START_NOW "Start the game now" "Induljon a játék most"
!insertmacro Say DESKTOP_ICON "Put an icon on the desktop" "Legyen ikonja az asztalon"

!insertmacro Say UN_CAPTION "Uninstall Alsós" "Az Alsós eltávolítása"
!insertmacro Say UN_SUBTITLE "Your games are kept." "A játszmáid megmaradnak."
!insertmacro Say UN_CONFIRM \
    "This removes the program from your computer. Your games and settings stay, and Alsós finds \
    them if you install it again." \
    "A program lekerül a gépedről. A játszmáid és a beállításaid megmaradnak; ha újra telepíted az \
    Alsóst, megtalálja őket."
