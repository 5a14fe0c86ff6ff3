-- One node runs both dialects: a SET holds only for the rest of its own file.
RUN SCRIPT 'modern.sql';
RUN SCRIPT 'classic.sql';
