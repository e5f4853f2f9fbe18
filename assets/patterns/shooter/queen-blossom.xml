<?xml version="1.0"?>
<!-- A flower whose petals close to a tip and fly on as one thread: keep between two, and shift for the next bloom. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="bloom"><param>0</param></actionRef>
      <actionRef label="bloom"><param>18</param></actionRef>
    </action></repeat>
  </action>
  <action label="bloom">
    <repeat><times>8+4*$rank</times><action>
      <fire><direction type="aim">$1-50</direction><speed>2</speed><bulletRef label="petalCurl"/></fire>
      <fire><direction type="sequence">100</direction><speed>2</speed><bulletRef label="petalFold"/></fire>
      <repeat><times>9</times><action>
        <fire><direction type="sequence">-64</direction><speed>2</speed><bulletRef label="petalCurl"/></fire>
        <fire><direction type="sequence">100</direction><speed>2</speed><bulletRef label="petalFold"/></fire>
      </action></repeat>
      <wait>7</wait>
    </action></repeat>
    <wait>54-40*$rank</wait>
  </action>
  <bullet label="petalCurl"><action>
    <changeDirection><direction type="relative">100</direction><term>56</term></changeDirection>
    <wait>56</wait>
    <changeDirection><direction type="relative">-50</direction><term>4</term></changeDirection>
    <changeSpeed><speed>1.5</speed><term>20</term></changeSpeed>
  </action></bullet>
  <!-- It meets its twin at the tip, and only one flies on. -->
  <bullet label="petalFold"><action>
    <changeDirection><direction type="relative">-100</direction><term>56</term></changeDirection>
    <wait>56</wait>
    <vanish/>
  </action></bullet>
</bulletml>
