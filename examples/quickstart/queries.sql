RUN SCRIPT '../../queries/etl.sql';
