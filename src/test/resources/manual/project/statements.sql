RUN SCRIPT 'queries/orders.sql';
