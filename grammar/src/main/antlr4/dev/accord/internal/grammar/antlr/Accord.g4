// The spec language. docs/language.md explains it.
grammar Accord;

file        : doc 'api' name (block='{' setting* '}')? (doc declaration)* EOF ;
doc         : DOC* ;

setting
    : 'prefix' STRING                   # prefixSetting
    | 'versions' version (',' version)* # versionsSetting
    | 'library' STRING                  # librarySetting
    | 'headers' STRING (',' STRING)*    # headersSetting
    | 'package' STRING                  # packageSetting
    ;

declaration : alias | constant | enumeration | struct | handle | deviceHandle | function | setup | question ;

alias       : 'type' name '=' ID cName? opaque='opaque'? ;
constant    : 'const' name ':' ID '=' number since? ;

enumeration
    : kind=('enum' | 'errors' | 'threading' | 'scopes' | 'flags' | 'capabilities') name ':' ID cName?
      ('prefix' STRING)? negated='negated'? since? '{' member* '}'
    ;
member      : doc role=('primary' | 'modifier' | 'secondary')? name '=' bit='bit'? number since? ;

struct      : 'struct' name cName? since? '{' ownership? field* '}' ;
ownership   : 'allocated' 'by' name 'released' 'by' name ;
field       : doc name ':' typeRef since? ;

handle
    : 'handle' name (':' base=name)? ('in' parent=name)? cName? since? ('{' states? keeps* '}')?
    ;
states      : 'states' name ('->' name)* ;
keeps       : 'keeps' name ':' typeRef ;
deviceHandle: 'device' 'handle' name cName? 'storage' number since? ;

function
    : side=('host' | 'device') 'fn' name '(' (parameter (',' parameter)* ','?)? ')' ('->' result)? since?
      ('{' clause* '}')?
    ;
parameter   : doc name ':' direction=('in' | 'out' | 'inout')? typeRef ('example' expr)? ;
result
    : ID? 'status'               # statusReturn
    | ID? 'count' ('of' name)?   # countReturn
    | typeRef                    # valueReturn
    ;
typeRef     : ID ('[' expr ']')? optional='?'? ;

clause
    : 'needs' name '.' name                     # needsClause
    | 'retry' name                              # retryClause
    | 'outcome' name (',' name)*                # outcomeClause
    | 'moves' name 'from' name 'to' name        # movesClause
    | 'binds' name 'to' name                    # bindsClause
    | 'releases' name                           # releasesClause
    | 'scopes' name (',' name)*                 # scopesClause
    | doc party=('caller' | 'provider') strength=('must' | 'should' | 'may') id source? since?
      (':' 'when' when=expr 'fails' name | ':' holds=expr | 'untestable' STRING)?   # ruleClause
    ;

setup       : 'setup' name '=' call ('unless' name (',' name)*)? ('{' call* '}')? ;
call        : name '(' arguments ')' ;
arguments   : (argument (',' argument)* ','?)? ;
argument    : name (':' expr)? ;

question    : 'question' id 'about' name source? ;

expr
    : '(' expr ')'                                                          # groupExpr
    | number                                                                # numberExpr
    | STRING                                                                # textExpr
    | 'null'                                                                # nullExpr
    | ID '{' arguments '}'                                                  # structExpr
    | name                                                                  # nameExpr
    | expr '.' name                                                         # fieldExpr
    | expr 'with' '{' arguments '}'                                         # withExpr
    | expr op='*' expr                                                      # binaryExpr
    | expr op=('+' | '-') expr                                              # binaryExpr
    | expr op='|' expr                                                      # binaryExpr
    | expr op=('==' | '!=' | '<' | '<=' | '>' | '>=' | 'has' | 'lacks') expr # binaryExpr
    | expr 'is' name                                                        # isExpr
    | expr op='and' expr                                                    # binaryExpr
    ;

cName       : 'c' STRING ;
source      : 'from' STRING ;
since       : 'since' version ;
version     : DOTTED | INT | name ;
number      : '-'? INT ;
id          : name ('.' name)* ;

// Only the words of expressions are reserved: C APIs use most of the others as names.
name
    : ID | 'about' | 'allocated' | 'api' | 'binds' | 'bit' | 'by' | 'c' | 'caller' | 'capabilities' | 'const'
    | 'count' | 'device' | 'enum' | 'errors' | 'example' | 'fails' | 'flags' | 'fn' | 'from' | 'handle' | 'headers'
    | 'host' | 'in' | 'inout' | 'keeps' | 'library' | 'may' | 'modifier' | 'moves' | 'must' | 'needs' | 'negated'
    | 'of' | 'opaque' | 'out' | 'outcome' | 'package' | 'prefix' | 'primary' | 'provider' | 'question' | 'released'
    | 'releases' | 'retry' | 'scopes' | 'secondary' | 'setup' | 'should' | 'since' | 'states' | 'status' | 'storage'
    | 'struct' | 'threading' | 'to' | 'type' | 'unless' | 'untestable' | 'versions' | 'when'
    ;

DOC         : '///' ~[\n]* ;
COMMENT     : '//' ~[\n]* -> channel(HIDDEN) ;
DOTTED      : [0-9]+ ('.' [0-9]+)+ ;
INT         : '0' [xX] [0-9a-fA-F]+ | [0-9]+ ;
ID          : [a-zA-Z_] [a-zA-Z0-9_]* ;
STRING      : '"' (~["\\\n] | '\\' ["\\])* '"' ;
SPACE       : [ \t\n\f\u00A0]+ -> skip ;
// Anything else reaches the parser, which can then say what it expected there.
STRAY       : . ;
