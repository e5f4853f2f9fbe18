<?xml version="1.0"?>
<!-- Six-sided cells, one inside another, with a corner or a wall towards you: pass through the walls. -->
<bulletml>
  <action label="top">
    <repeat><times>3</times><action>
      <actionRef label="cell"><param>0</param><param>1.7</param></actionRef>
      <wait>55-30*$rank</wait>
      <actionRef label="cell"><param>30</param><param>1.7</param></actionRef>
      <wait>55-30*$rank</wait>
    </action></repeat>
  </action>
  <action label="cell">
    <actionRef label="edge"><param>$1</param><param>$2</param></actionRef>
    <actionRef label="edge"><param>$1+60</param><param>$2</param></actionRef>
    <actionRef label="edge"><param>$1+120</param><param>$2</param></actionRef>
    <actionRef label="edge"><param>$1+180</param><param>$2</param></actionRef>
    <actionRef label="edge"><param>$1+240</param><param>$2</param></actionRef>
    <actionRef label="edge"><param>$1+300</param><param>$2</param></actionRef>
  </action>
  <action label="edge">
    <fire><direction type="aim">$1</direction><speed>$2</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+6.6</direction><speed>$2*0.944</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+13.9</direction><speed>$2*0.901</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+21.8</direction><speed>$2*0.875</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+30</direction><speed>$2*0.866</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+38.2</direction><speed>$2*0.875</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+46.1</direction><speed>$2*0.901</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+53.4</direction><speed>$2*0.944</speed><bullet label="round"/></fire>
  </action>
</bulletml>
