; The setup program. installers/windows.py defines the names in capitals that are not set here.
; It installs for one user, and never touches the games, which are kept in another folder.

Target ${STUB}
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 16

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Alsos"
!define RECORD_TYPE "Alsos.Record"

Name "${NAME}"
Caption "$(CAPTION)"
UninstallCaption "$(UN_CAPTION)"
BrandingText "${NAME} ${VERSION}"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\Alsos"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation
AllowSkipFiles off

VIProductVersion "${FOUR_NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} setup"
VIAddVersionKey /LANG=0 CompanyName "${PUBLISHER}"
VIAddVersionKey /LANG=0 LegalCopyright "© ${PUBLISHER}"

Var Earlier ; the folder of the version that is installed now, if there is one

!define MUI_ICON "${ICONS}\alsos.ico"
!define MUI_UNICON "${ICONS}\alsos.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}\wizard.bmp"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "${NAME}"
!define MUI_LANGDLL_INFO "Válassz nyelvet!$\r$\nChoose a language."
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${APPS_KEY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME SetupLanguage

!define MUI_WELCOMEPAGE_TITLE "$(WELCOME_TITLE)"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!insertmacro MUI_PAGE_WELCOME

!define MUI_PAGE_HEADER_TEXT "$(FOLDER_TITLE)"
!define MUI_PAGE_HEADER_SUBTEXT "$(FOLDER_SUBTITLE)"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(FOLDER)"
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipFolderWhenUpgrading
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE RequireWritableFolder
!insertmacro MUI_PAGE_DIRECTORY

!define MUI_PAGE_HEADER_TEXT "$(COPYING_TITLE)"
!define MUI_PAGE_HEADER_SUBTEXT "$(PLEASE_WAIT)"
!insertmacro MUI_PAGE_INSTFILES

!define MUI_FINISHPAGE_TITLE "$(FINISH_TITLE)"
!define MUI_FINISHPAGE_TEXT "$(FINISH)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_FINISHPAGE_RUN "$INSTDIR\alsos.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(START_NOW)"
; The page's second tick box is meant for a read-me file.
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(DESKTOP_ICON)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddDesktopIcon
!insertmacro MUI_PAGE_FINISH

!define MUI_PAGE_HEADER_TEXT "$(UN_CAPTION)"
!define MUI_PAGE_HEADER_SUBTEXT "$(UN_SUBTITLE)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(UN_CONFIRM)"
!insertmacro MUI_UNPAGE_CONFIRM
!define MUI_PAGE_HEADER_TEXT "$(UN_CAPTION)"
!define MUI_PAGE_HEADER_SUBTEXT "$(PLEASE_WAIT)"
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English ; the first is for a Windows in any third language
!insertmacro MUI_LANGUAGE Hungarian
!insertmacro MUI_RESERVEFILE_LANGDLL
!include /CHARSET=UTF8 wording.nsh

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed file
    ${DoWhile} ${FileExists} "${file}"
        ClearErrors
        FileOpen $0 "${file}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Only what the setup put there: the player may have chosen a folder that holds other things.
!macro RemoveProgram folder
    !insertmacro WaitUntilClosed "${folder}\alsos.exe"
    !insertmacro WaitUntilClosed "${folder}\alsos-cli.exe"
    RMDir /r "${folder}\${RUNTIME}"
    Delete "${folder}\alsos.exe"
    Delete "${folder}\alsos-cli.exe"
    Delete "${folder}\uninstall-alsos.exe"
    RMDir "${folder}"
!macroend

Function .onInit
    !insertmacro MUI_LANGDLL_DISPLAY
    ReadRegStr $Earlier HKCU "${APPS_KEY}" InstallLocation
    ${IfNot} ${FileExists} "$Earlier\alsos.exe"
        StrCpy $Earlier ""
    ${EndIf}
    ; The chosen language applies only after this function, so this speaks both.
    ${IfNot} ${AtLeastBuild} 17763
    ${OrIfNot} ${RunningX64}
        MessageBox MB_ICONSTOP "${OLD_WINDOWS}" /SD IDOK
        SetErrorLevel 2
        Quit
    ${EndIf}
FunctionEnd

Function SkipFolderWhenUpgrading
    ${If} $Earlier == $INSTDIR
        Abort
    ${EndIf}
FunctionEnd

Function RequireWritableFolder
    CreateDirectory "$INSTDIR"
    ClearErrors
    GetTempFileName $0 "$INSTDIR"
    ${If} ${Errors}
        MessageBox MB_ICONEXCLAMATION "$(NOT_WRITABLE)" /SD IDOK
        Abort
    ${EndIf}
    Delete $0
FunctionEnd

Function AddDesktopIcon
    CreateShortcut "$DESKTOP\${NAME}.lnk" "$INSTDIR\alsos.exe" "" "" "" "" "" "$(SUMMARY)"
FunctionEnd

Section
    Call RequireWritableFolder
    ; An older version's files must not mix with the new ones.
    ${If} $Earlier != ""
        !insertmacro RemoveProgram $Earlier
    ${EndIf}
    !insertmacro RemoveProgram $INSTDIR
    SetOutPath "$INSTDIR"
    File /r "${PROGRAM}\*"
    WriteUninstaller "$INSTDIR\uninstall-alsos.exe"

    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\alsos.exe" "" "" "" "" "" "$(SUMMARY)"
    ${If} ${FileExists} "$DESKTOP\${NAME}.lnk"
        Call AddDesktopIcon ; the folder may have changed
    ${EndIf}

    WriteRegStr HKCU "Software\Classes\.alsos" "" "${RECORD_TYPE}"
    WriteRegStr HKCU "Software\Classes\${RECORD_TYPE}" "" "$(RECORD)"
    WriteRegStr HKCU "Software\Classes\${RECORD_TYPE}\DefaultIcon" "" "$INSTDIR\alsos.exe,0"
    WriteRegStr HKCU "Software\Classes\${RECORD_TYPE}\shell\open\command" "" '"$INSTDIR\alsos.exe" --from-desktop "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${APPS_KEY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "$INSTDIR\alsos.exe,0"
    WriteRegStr HKCU "${APPS_KEY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\uninstall-alsos.exe"'
    WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"$INSTDIR\uninstall-alsos.exe" /S'
    WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize ${KIBIBYTES}
    WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
SectionEnd

Function un.onInit
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section Uninstall
    !insertmacro RemoveProgram $INSTDIR
    Delete "$SMPROGRAMS\${NAME}.lnk"
    Delete "$DESKTOP\${NAME}.lnk"
    ReadRegStr $0 HKCU "Software\Classes\.alsos" ""
    ${If} $0 == "${RECORD_TYPE}"
        DeleteRegKey HKCU "Software\Classes\.alsos"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${RECORD_TYPE}"
    DeleteRegKey HKCU "${APPS_KEY}"
    ${RefreshShellIcons}
SectionEnd
