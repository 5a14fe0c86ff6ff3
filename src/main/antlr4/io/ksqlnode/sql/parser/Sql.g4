// The SQL of ksql-node. No decision looks past a few tokens, which keeps parsing linear; what that
// lets through, such as a * inside an expression, is refused when the syntax tree is built.
grammar Sql;

options { caseInsensitive = true; }

// Without this, the generated class would extend the Parser of its own package.
@parser::header { import org.antlr.v4.runtime.Parser; }

wholeStatement : statement EOF ;
wholeType : type EOF ;
wholeColumns : column (',' column)* EOF ;

// These act on the script itself, and never reach the syntax tree.
wholeDirective
  : DEFINE name '=' literal EOF
  | UNDEFINE name EOF
  | RUN SCRIPT STRING EOF
  ;

statement
  : CREATE (OR REPLACE)? SOURCE? kind ifNotExists? name columns? properties? (AS query)? # create
  | CREATE TYPE ifNotExists? name AS type                                    # createType
  | CREATE (SOURCE | SINK) CONNECTOR ifNotExists? name properties            # createConnector
  | INSERT INTO name names? VALUES values (',' values)*                      # insertValues
  | INSERT INTO name properties? query                                       # insertInto
  | ALTER kind name ADD COLUMN? column (',' ADD COLUMN? column)*             # alter
  | DROP kind ifExists? name (DELETE TOPIC)?                                 # dropSource
  | DROP TYPE ifExists? name                                                 # dropType
  | DROP CONNECTOR ifExists? name                                            # dropConnector
  | (SET STRING '=' literal | UNSET STRING)                                  # setProperty
  | action=(TERMINATE | PAUSE | RESUME) name                                 # controlQuery
  | ASSERT (NOT EXISTS)? TOPIC resource properties? (TIMEOUT duration)?      # assertTopic
  | ASSERT (NOT EXISTS)? SCHEMA (SUBJECT resource)? (ID INTEGER)? (TIMEOUT duration)? # assertSchema
  | ASSERT (VALUES name names? VALUES | NULL VALUES name names? KEY) values  # assertRecord
  | ASSERT kind name columns? properties?                                    # assertDeclaration
  | request                                                                  # interactive
  ;

request
  : query                                                                    # rows
  | PRINT resource (FROM BEGINNING)? (INTERVAL interval=INTEGER)? limit?     # print
  | (SHOW | LIST) name+                                                      # show
  | DESCRIBE FUNCTION name                                                   # describeFunction
  | DESCRIBE CONNECTOR name                                                  # describeConnector
  | DESCRIBE (EXTENDED name | name EXTENDED?)                                # describeSource
  | EXPLAIN (name | statement)                                               # explain
  ;

kind : STREAM | TABLE ;
ifNotExists : IF NOT EXISTS ;
ifExists : IF EXISTS ;
resource : name | STRING ;
names : '(' name (',' name)* ')' ;
values : '(' (expression (',' expression)*)? ')' ;
columns : '(' column (',' column)* ')' ;
column : name type (PRIMARY? KEY | HEADERS | HEADER '(' STRING ')')? ;
properties : WITH '(' property (',' property)* ')' ;
property : resource '=' literal ;
duration : INTEGER name ;

type
  : ARRAY '<' type '>'                                    # arrayType
  | MAP '<' type ',' type '>'                             # mapType
  | STRUCT ('<' (name type (',' name type)*)? '>' | '<>') # structType
  | name ('(' (INTEGER (',' INTEGER)? | name) ')')?       # namedType
  ;

query : (WITH definition (',' definition)*)? branch (UNION ALL branch)* ;
definition : name AS '(' query ')' ;
branch : select | '(' query ')' ;

select
  : SELECT STREAM? item (',' item)*
    FROM relation join*
    window?
    (WHERE where=expression)?
    (GROUP BY groupBy=keys)?
    partitionBy?
    (HAVING having=expression)?
    (EMIT (CHANGES | FINAL))?
    limit?
    partitionBy? // where KSQL 5.x has it
  ;

item : expression alias? ;
alias : AS name | plainName ;
relation : (name | '(' query ')') alias? ;
join : (INNER | (LEFT | RIGHT | FULL) OUTER?)? JOIN relation within? ON expression ;
within : WITHIN (duration | '(' duration ',' duration ')') grace? ;
grace : GRACE PERIOD duration ;
keys : value (',' value)* ;
partitionBy : PARTITION BY keys ;
limit : LIMIT INTEGER ;

window
  : WINDOW IDENTIFIER?
    ( TUMBLING '(' SIZE size=duration
    | HOPPING '(' SIZE size=duration ',' ADVANCE BY advance=duration
    | SESSION '(' size=duration
    )
    (',' RETENTION retention=duration)? (',' grace)? ')'
  ;

expression : conjunction (OR conjunction)* ;
conjunction : negation (AND negation)* ;
negation : NOT* value predicate? ;

predicate
  : operator=('=' | '<>' | '!=' | '<' | '<=' | '>' | '>=') value # comparison
  | NOT? BETWEEN value AND value                                 # between
  | NOT? IN '(' expression (',' expression)* ')'                 # in
  | NOT? LIKE value (ESCAPE STRING)?                             # like
  | IS NOT? NULL                                                 # isNull
  | IS NOT? DISTINCT FROM value                                  # isDistinct
  ;

value : sum (operators+='||' sum)* ;
sum : product (operators+=('+' | '-') product)* ;
product : operand (operators+=('*' | '/' | '%') operand)* ;
operand : signs+=('+' | '-')* primary suffix* ;
suffix : '[' expression ']' | '->' (name | '*') ;

primary
  : constant                                                                 # constantValue
  | CASE subject=expression? when+ (ELSE otherwise=expression)? END          # caseValue
  | CAST '(' expression AS type ')'                                          # cast
  | ARRAY '[' (expression (',' expression)*)? ']'                            # newArray
  | MAP '(' (entry (',' entry)*)? ')'                                        # newMap
  | STRUCT '(' (field (',' field)*)? ')'                                     # newStruct
  | callable '(' (DISTINCT? argument (',' argument)* (TO name)?)? ')'        # call
  | IDENTIFIER STRING                                                        # typedLiteral
  | name ('.' (name | '*'))?                                                 # reference
  | '*'                                                                      # star
  | '(' expression (',' expression)* ')'                                     # parenthesized
  ;

when : WHEN expression THEN expression ;
entry : expression ':=' expression ;
field : name ':=' expression ;
argument : ((name | names) '=>')? expression ;
literal : ('+' | '-')? constant ;
constant : NULL | TRUE | FALSE | STRING | INTEGER | DECIMAL | DOUBLE ;

name : callable | CAST | MAP | STRUCT ;
callable : plainName | clauseWord ;

// A name anywhere, except as an alias without AS.
clauseWord
  : EMIT | ESCAPE | FULL | GROUP | HAVING | INNER | JOIN | LEFT | LIMIT | ON | OUTER | PARTITION
  | RIGHT | UNION | WINDOW | WITH | WITHIN
  ;

plainName
  : IDENTIFIER | QUOTED_NAME
  | ADD | ADVANCE | ALL | ALTER | ARRAY | ASSERT | BEGINNING | BY | CHANGES | COLUMN | CONNECTOR
  | DEFINE | DELETE | DESCRIBE | DROP | END | EXISTS | EXPLAIN | EXTENDED | FINAL | FUNCTION
  | GRACE | HEADER | HEADERS | HOPPING | ID | IF | INTERVAL | INTO | KEY | LIST | PAUSE | PERIOD
  | PRIMARY | PRINT | REPLACE | RESUME | RETENTION | RUN | SCHEMA | SCRIPT | SESSION | SET
  | SHOW | SINK | SIZE | SOURCE | STREAM | SUBJECT | TABLE | TERMINATE | TIMEOUT | TO | TOPIC | TUMBLING
  | TYPE | UNDEFINE | UNSET | VALUES
  ;

ADD : 'ADD' ;
ADVANCE : 'ADVANCE' ;
ALL : 'ALL' ;
ALTER : 'ALTER' ;
AND : 'AND' ;
ARRAY : 'ARRAY' ;
AS : 'AS' ;
ASSERT : 'ASSERT' ;
BEGINNING : 'BEGINNING' ;
BETWEEN : 'BETWEEN' ;
BY : 'BY' ;
CASE : 'CASE' ;
CAST : 'CAST' ;
CHANGES : 'CHANGES' ;
COLUMN : 'COLUMN' ;
CONNECTOR : 'CONNECTOR' ;
CREATE : 'CREATE' ;
DEFINE : 'DEFINE' ;
DELETE : 'DELETE' ;
DESCRIBE : 'DESCRIBE' ;
DISTINCT : 'DISTINCT' ;
DROP : 'DROP' ;
ELSE : 'ELSE' ;
EMIT : 'EMIT' ;
END : 'END' ;
ESCAPE : 'ESCAPE' ;
EXISTS : 'EXISTS' ;
EXPLAIN : 'EXPLAIN' ;
EXTENDED : 'EXTENDED' ;
FALSE : 'FALSE' ;
FINAL : 'FINAL' ;
FROM : 'FROM' ;
FULL : 'FULL' ;
FUNCTION : 'FUNCTION' ;
GRACE : 'GRACE' ;
GROUP : 'GROUP' ;
HAVING : 'HAVING' ;
HEADER : 'HEADER' ;
HEADERS : 'HEADERS' ;
HOPPING : 'HOPPING' ;
ID : 'ID' ;
IF : 'IF' ;
IN : 'IN' ;
INNER : 'INNER' ;
INSERT : 'INSERT' ;
INTERVAL : 'INTERVAL' ;
INTO : 'INTO' ;
IS : 'IS' ;
JOIN : 'JOIN' ;
KEY : 'KEY' ;
LEFT : 'LEFT' ;
LIKE : 'LIKE' ;
LIMIT : 'LIMIT' ;
LIST : 'LIST' ;
MAP : 'MAP' ;
NOT : 'NOT' ;
NULL : 'NULL' ;
ON : 'ON' ;
OR : 'OR' ;
OUTER : 'OUTER' ;
PARTITION : 'PARTITION' ;
PAUSE : 'PAUSE' ;
PERIOD : 'PERIOD' ;
PRIMARY : 'PRIMARY' ;
PRINT : 'PRINT' ;
REPLACE : 'REPLACE' ;
RESUME : 'RESUME' ;
RETENTION : 'RETENTION' ;
RIGHT : 'RIGHT' ;
RUN : 'RUN' ;
SCHEMA : 'SCHEMA' ;
SCRIPT : 'SCRIPT' ;
SELECT : 'SELECT' ;
SESSION : 'SESSION' ;
SET : 'SET' ;
SHOW : 'SHOW' ;
SINK : 'SINK' ;
SIZE : 'SIZE' ;
SOURCE : 'SOURCE' ;
STREAM : 'STREAM' ;
STRUCT : 'STRUCT' ;
SUBJECT : 'SUBJECT' ;
TABLE : 'TABLE' ;
TERMINATE : 'TERMINATE' ;
THEN : 'THEN' ;
TIMEOUT : 'TIMEOUT' ;
TO : 'TO' ;
TOPIC : 'TOPIC' ;
TRUE : 'TRUE' ;
TUMBLING : 'TUMBLING' ;
TYPE : 'TYPE' ;
UNDEFINE : 'UNDEFINE' ;
UNION : 'UNION' ;
UNSET : 'UNSET' ;
VALUES : 'VALUES' ;
WHEN : 'WHEN' ;
WHERE : 'WHERE' ;
WINDOW : 'WINDOW' ;
WITH : 'WITH' ;
WITHIN : 'WITHIN' ;

SEMICOLON : ';' ;
STRING : '\'' (~'\'' | '\'\'')* '\'' ;
QUOTED_NAME : '`' (~[`\n] | '``')* '`' | '"' (~["\n] | '""')* '"' ;
INTEGER : DIGIT+ ;
DECIMAL : DIGIT+ '.' DIGIT* | '.' DIGIT+ ;
DOUBLE : (INTEGER | DECIMAL) 'E' [+-]? DIGIT+ ;
IDENTIFIER : DIGIT* LETTER WORD_PART* ;
TEMPLATE : (WORD_PART* '${' LETTER WORD_PART* '}')+ WORD_PART* ;

COMMENT : (('--' | '//') ~'\n'* | '/*' .*? '*/') -> skip ;
CONTINUATION : '\\' [ \t]* ('\n' | EOF) -> skip ;
SPACE : [ \t\n\f\u00A0\u200B\uFEFF]+ -> skip ;

// No rule takes these. They are tokens so that the error can say what they are.
OPEN_STRING : '\'' (~'\'' | '\'\'')* ;
OPEN_COMMENT : '/*' (~'*' | '*'+ ~[*/])* '*'* EOF ;
STRAY : . ;

fragment DIGIT : [0-9] ;
fragment WORD_PART : LETTER | DIGIT | '@' ;
fragment LETTER options { caseInsensitive = false; } : [A-Za-z_\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u1FFF\u3040-\uD7FF] ;
